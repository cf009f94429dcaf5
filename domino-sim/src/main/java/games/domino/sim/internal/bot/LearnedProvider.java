package games.domino.sim.internal.bot;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.Players;
import games.domino.sim.internal.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The built-in {@code learned}, with the option {@code file}, which the core cannot open. */
public record LearnedProvider(String name, String description) implements PlayerProvider {
  private static final String SHIPPED = "shipped";

  /** The same providers, with this one in place of the core's. */
  public static List<PlayerProvider> among(List<PlayerProvider> providers) {
    return providers.stream()
        .map(
            each ->
                each.name().equals("learned") && Players.builtIn().contains(each)
                    ? new LearnedProvider(each.name(), each.description())
                    : each)
        .toList();
  }

  @Override
  public Map<String, String> options() {
    return Map.of("file", SHIPPED);
  }

  @Override
  public Player create(Map<String, String> options) {
    String file = options.getOrDefault("file", SHIPPED);
    if (file.equals(SHIPPED)) {
      return Players.learned();
    }
    checkArgument(!file.isEmpty(), "learned:file= needs the name of a file");
    try (InputStream in = Files.newInputStream(Path.of(file))) {
      return Players.learned(in);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read " + file + ": " + Text.reason(e), e);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }

  /**
   * What to say of a player of this provider before it plays, if it is not what its name says.
   *
   * @throws IllegalArgumentException if its network is for other rules
   */
  public static Optional<String> check(Player player, Rules rules) {
    var unused = player.choose(GameState.deal(rules, 0).view(), Seeds.generator(0));
    return player.equals(Players.learned()) ? standIn(rules) : Optional.empty();
  }

  /** The words that follow the name {@code learned} under rules for which none is shipped. */
  public static Optional<String> standIn(Rules rules) {
    return Players.hasNetwork(rules)
        ? Optional.empty()
        : Optional.of("is tracker under " + rules + ", for which it has no network");
  }
}
