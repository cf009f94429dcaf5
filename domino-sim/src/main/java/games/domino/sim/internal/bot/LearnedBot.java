package games.domino.sim.internal.bot;

import static java.util.Objects.requireNonNull;

import games.domino.core.player.Player;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import games.domino.sim.internal.text.Release;
import java.nio.file.Path;
import java.util.List;

/**
 * A bot of the {@link LearnedProvider}, which must suit the rules of each run that it enters.
 *
 * @param player the network itself, or a {@code counter} of it
 */
record LearnedBot(Player network, Player player, String version) implements Bot {
  static LearnedBot of(PlayerSpec spec) {
    String file = requireNonNull(spec.options().get("file"));
    Player network = spec.get();
    return new LearnedBot(
        network,
        network,
        network.equals(Players.learned())
            ? Versions.ofBuiltIn(spec)
            : Versions.of(List.of(Path.of(file)), List.of(Release.NUMBER)));
  }

  @Override
  public Origin origin() {
    return Origin.BUILT_IN;
  }

  @Override
  public Entry enter(BotResources resources, BotLog log) {
    LearnedProvider.check(network, resources.rules()).ifPresent(log::noteOnce);
    return new BuiltInBot(player, version).enter(resources, log);
  }
}
