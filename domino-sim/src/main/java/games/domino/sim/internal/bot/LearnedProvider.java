package games.domino.sim.internal.bot;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.Rules;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.Players;
import games.domino.sim.internal.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The built-in {@code learned}, with the option {@code file}, which the core cannot open. */
public record LearnedProvider(String name, String description) implements PlayerProvider {
  private static final String SHIPPED = "shipped";

  @Override
  public Map<String, String> options() {
    return Map.of("file", SHIPPED);
  }

  @Override
  public Player create(Map<String, String> options) {
    return fileOf(options).map(LearnedProvider::read).orElse(Players.learned());
  }

  static Optional<Path> fileOf(Map<String, String> options) {
    String file = options.getOrDefault("file", SHIPPED);
    checkArgument(!file.isEmpty(), "learned:file= needs the name of a file");
    return file.equals(SHIPPED) ? Optional.empty() : Optional.of(Path.of(file));
  }

  private static Player read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return Players.learned(in);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read " + file + ": " + Text.reason(e), e);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }

  /** The words that follow the name {@code learned} under rules for which none is shipped. */
  public static Optional<String> standIn(Rules rules) {
    return Players.hasNetwork(rules)
        ? Optional.empty()
        : Optional.of("is tracker under " + rules + ", for which it has no network");
  }
}
