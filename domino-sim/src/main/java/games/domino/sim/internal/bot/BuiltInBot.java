package games.domino.sim.internal.bot;

import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import games.domino.sim.internal.text.Release;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One of the library's own players. It keeps no state, and is neither guarded nor timed.
 *
 * @param network the {@code learned} that it is or counters, which must suit the rules of a run
 */
public record BuiltInBot(Player player, String version, @Nullable Player network)
    implements Bot, BotSession {
  static BuiltInBot of(PlayerSpec spec) {
    Player player = spec.get();
    String version =
        LearnedProvider.fileOf(spec.options())
            .map(file -> Versions.of(List.of(file), List.of(Release.NUMBER)))
            .orElseGet(() -> Versions.ofBuiltIn(spec));
    return new BuiltInBot(
        player, version, spec.provider() instanceof LearnedProvider ? player : null);
  }

  @Override
  public Origin origin() {
    return Origin.BUILT_IN;
  }

  @Override
  public Entry enter(BotResources resources, BotLog log) {
    check(resources.rules, log::note);
    return new Entry(version, seat -> this);
  }

  /** Refuses a network for other rules, and notes if {@code learned} has none for these. */
  void check(Rules rules, Consumer<String> notes) {
    if (Players.learned().equals(network)) {
      LearnedProvider.standIn(rules).ifPresent(notes);
    } else if (network != null) {
      // A network refuses a view under other rules, in words that name both.
      var unused = network.choose(GameState.deal(rules, 0).view(), Seeds.generator(0));
    }
  }

  @Override
  public Bot countered(int samples) {
    String countered = Versions.of(List.of(), List.of(version, "counter " + samples));
    return new BuiltInBot(Players.counter(this::player, samples), countered, network);
  }

  @Override
  public Player startGame(long game) {
    return player;
  }
}
