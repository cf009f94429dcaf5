package games.domino.cli;

import games.domino.sim.OnBroken;
import games.domino.sim.Tournament;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Who plays in a run, and how it goes on when a bot is broken. */
final class BotOptions extends EntrantOptions {
  @Option(
      names = "--isolate",
      description =
          "Run Java bots in processes of their own, so that a loop, a leak or System.exit is a forfeit (default: with --entrants).")
  boolean isolate;

  @Option(
      names = "--on-broken",
      paramLabel = "stop|forfeit",
      description =
          "Whether a bot that does not compile or start stops the run, or forfeits its games (default: forfeit with --entrants, else stop).")
  @Nullable OnBroken onBroken;

  @Option(
      names = "--give-up-after",
      paramLabel = "N",
      description =
          "After this many forfeits in a row, a bot forfeits its other games unasked; 0 is never (default: 20 with --entrants, --isolate or --on-broken forfeit, else 0).")
  @Nullable Integer giveUpAfter;

  @Option(
      names = "--max-processes",
      paramLabel = "N",
      description =
          "End idle processes of bots to stay within this many (default: one for each bot at each seat, and the games under way).")
  @Nullable Integer maxProcesses;

  /** Adds the entrants and the settings. */
  void applyTo(Tournament.Builder builder, List<Path> playersPath) {
    applyLimitsTo(builder);
    if (isolate) {
      builder.isolate(true);
    }
    if (onBroken != null) {
      builder.onBroken(onBroken);
    }
    if (giveUpAfter != null) {
      builder.giveUpAfter(giveUpAfter);
    }
    if (maxProcesses != null) {
      builder.maxProcesses(maxProcesses);
    }
    entrants(playersPath).forEach(builder::entrant);
  }
}
