package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import games.domino.cli.console.FileArguments;
import games.domino.cli.console.Progress;
import games.domino.cli.console.Terminal;
import games.domino.sim.IfExists;
import games.domino.sim.OnBroken;
import games.domino.sim.Summary;
import games.domino.sim.Tournament;
import games.domino.sim.internal.stats.Ratings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Plays a tournament on paired deals and prints the win rates.",
    footer = {
      "  domino run heaviest random --games 10000 --seed 1 --out games.csv",
      "  domino run MyBot.java \"exec:python3 bot.py\" --sprt 0,10 --games 100000"
    })
final class RunCommand extends EntrantsCommand {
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
  Optional<OnBroken> onBroken = Optional.empty();

  @Option(
      names = "--give-up-after",
      paramLabel = "N",
      description =
          "After this many forfeits in a row, a bot forfeits its other games unasked; 0 is never (default: 20 with --entrants, --isolate or --on-broken forfeit, else 0).")
  Optional<Integer> giveUpAfter = Optional.empty();

  @Option(
      names = "--max-processes",
      paramLabel = "N",
      description =
          "End idle processes of bots to stay within this many (default: one for each bot at each seat, and the games under way).")
  Optional<Integer> maxProcesses = Optional.empty();

  @Option(
      names = "--games",
      paramLabel = "N",
      description =
          "Games at each table (default: 1000, fewer with over 200 tables, or all of --deals; at most a billion).")
  Optional<Long> games = Optional.empty();

  @Option(
      names = "--gauntlet",
      description = "The first player meets each of the others, and they do not meet each other.")
  boolean gauntlet;

  @Option(
      names = "--deals",
      paramLabel = "F",
      description =
          "Play the deals in this CSV's deal column, and not shuffled ones. Rows are recorded.")
  Optional<Path> deals = Optional.empty();

  @Option(
      names = "--seed",
      paramLabel = "S",
      description =
          "The seed (default: a new one, which is printed; a secret one if bots of your own play).")
  Optional<String> seed = Optional.empty();

  @Option(
      names = "--out",
      paramLabel = "F",
      description = "Write a CSV row for each game to this file; - is standard output.")
  @Nullable Path out;

  @Option(names = "--record", description = "Add each game's deal and moves to its row.")
  boolean recorded;

  @Option(names = "--force", description = "Overwrite the file and the page if they exist.")
  boolean force;

  @Option(
      names = "--resume",
      description = "Continue the file if it exists, and write its page anew.")
  boolean resume;

  @Option(
      names = "--no-replay-check",
      description =
          "Resume without checking that the last deals still play the same, for bots that do not repeat.")
  boolean noReplayCheck;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Games at once (default: all cores; at most 1024).")
  Optional<Integer> threads = Optional.empty();

  @Mixin SummaryOptions summary = new SummaryOptions();

  @Override
  int run(Terminal terminal) throws IOException {
    Tournament.Builder builder = settings();
    boolean rowsToOutput = out != null && FileArguments.isStandardOutput("--out", out);
    List<Path> files = Streams.concat(deals.stream(), entrantsFile.stream()).toList();
    if (rowsToOutput) {
      checkArgument(!resume, "%s is standard output, which cannot be resumed; name a file", out);
      checkArgument(!summary.takesOutput(), "--out and --html cannot both be standard output");
      builder.output(terminal.bytesOut());
    } else if (out != null) {
      FileArguments.checkNotAmong("--out", out, files);
      builder.output(out, ifExists());
    }
    summary.check(Stream.concat(files.stream(), Stream.ofNullable(out)).toList(), force || resume);
    entrants().forEach(builder::entrant);
    summary.publish(play(builder, terminal), terminal, rowsToOutput);
    return OK;
  }

  private Tournament.Builder settings() {
    checkArgument(
        !(force && resume),
        "--force starts the file anew and --resume continues it; pass one of them");
    checkArgument(resume || !noReplayCheck, "--no-replay-check needs --resume");
    checkArgument(out != null || !resume, "--resume needs --out, to name the file");
    checkArgument(out != null || !recorded, "--record needs --out, to name the file");
    Tournament.Builder builder = builder().gauntlet(gauntlet).recordMoves(recorded);
    if (isolate) {
      builder.isolate(true);
    }
    onBroken.ifPresent(builder::onBroken);
    giveUpAfter.ifPresent(builder::giveUpAfter);
    maxProcesses.ifPresent(builder::maxProcesses);
    games.ifPresent(builder::games);
    deals.map(FileArguments::input).ifPresent(builder::deals);
    seed.ifPresent(builder::seed);
    threads.ifPresent(builder::threads);
    summary.sprt.ifPresent(builder::sprt);
    return builder;
  }

  private IfExists ifExists() {
    IfExists resuming = noReplayCheck ? IfExists.RESUME_WITHOUT_REPLAY : IfExists.RESUME;
    return resume ? resuming : force ? IfExists.OVERWRITE : IfExists.REFUSE;
  }

  private Summary play(Tournament.Builder builder, Terminal terminal) throws IOException {
    ExitGuard.waitForThisThread();
    try (Progress progress = new Progress(terminal)) {
      Tournament tournament = progress.follow(builder, summary.sprt.orElse(null));
      summary.anchor.ifPresent(anchor -> Ratings.anchorAmong(tournament.names(), anchor));
      if (resume) {
        summary.checkPageIsOf(requireNonNull(out), rules, tournament.names());
      }
      return tournament.run();
    }
  }
}
