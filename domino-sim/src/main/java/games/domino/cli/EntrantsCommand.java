package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.cli.console.FileArguments;
import games.domino.sim.Entrant;
import games.domino.sim.EntrantReader;
import games.domino.sim.Tournament;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command in which bots play, within limits. */
abstract class EntrantsCommand extends Subcommand.WithRules {
  @Parameters(
      paramLabel = "PLAYER",
      arity = "0..*",
      description =
          "A name from 'domino players' or a .java file, with any options (expert:samples=200); exec:COMMAND; or two partners, A+B. NAME=PLAYER names it. Bots are trusted, not sandboxed.")
  List<String> players = new ArrayList<>();

  @Option(
      names = "--entrants",
      paramLabel = "FILE",
      description =
          "Add the entrants of a CSV with the columns name and spec, after any PLAYER. Bots then play in processes under a time limit, and a broken one forfeits.")
  Optional<Path> entrantsFile = Optional.empty();

  @Option(
      names = "--move-timeout",
      paramLabel = "SECONDS",
      description =
          "A bot that answers later forfeits the game (default: no limit; 10 with --entrants, --isolate and in check, unless --time-per-game is given).")
  Optional<Duration> moveTimeout = Optional.empty();

  @Option(
      names = "--time-per-game",
      paramLabel = "SECONDS",
      description = "A bot's time for all its moves in one game (default: no limit).")
  Optional<Duration> gameTime = Optional.empty();

  @Option(
      names = "--bot-heap",
      paramLabel = "MB",
      description =
          "Run Java bots in processes with this heap (default: 256 for any in a process).")
  Optional<Integer> botHeap = Optional.empty();

  @Option(
      names = "--log-dir",
      paramLabel = "DIR",
      description = "Add what each bot prints to a file of its own in this folder.")
  Optional<Path> logDir = Optional.empty();

  final List<Entrant> entrants() {
    checkArgument(
        !players.isEmpty() || entrantsFile.isPresent(),
        "name a PLAYER, such as heaviest or MyBot.java, or pass --entrants FILE");
    EntrantReader reader = new EntrantReader(playersPath);
    List<Entrant> entrants = new ArrayList<>();
    players.forEach(player -> entrants.add(reader.parse(player)));
    entrantsFile.ifPresent(file -> entrants.addAll(reader.read(FileArguments.input(file))));
    return entrants;
  }

  /** With the rules and the limits. */
  final Tournament.Builder builder() {
    Tournament.Builder builder = Tournament.builder().rules(rules);
    moveTimeout.ifPresent(builder::moveTimeout);
    gameTime.ifPresent(builder::gameTime);
    botHeap.ifPresent(builder::botHeap);
    logDir.ifPresent(builder::logDir);
    return builder;
  }
}
