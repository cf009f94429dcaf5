package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import games.domino.cli.console.FileArguments;
import games.domino.cli.console.Progress;
import games.domino.cli.console.Terminal;
import games.domino.core.Rules;
import games.domino.sim.IfExists;
import games.domino.sim.Sprt;
import games.domino.sim.Summary;
import games.domino.sim.Tournament;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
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
final class RunCommand extends PlayersPathCommand {
  @Mixin BotOptions bots = new BotOptions();

  @Option(
      names = "--games",
      paramLabel = "N",
      description =
          "Games at each table (default: 1000, fewer with over 200 tables, or all of --deals; at most a billion).")
  @Nullable Long games;

  @Option(
      names = "--gauntlet",
      description = "The first player meets each of the others, and they do not meet each other.")
  boolean gauntlet;

  @Option(
      names = "--deals",
      paramLabel = "F",
      description =
          "Play the deals in this CSV's deal column, and not shuffled ones. Rows are recorded.")
  @Nullable Path deals;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description =
          "The seed (default: a new one, which is printed; a secret one if bots of your own play).")
  @Nullable String seed;

  @Option(
      names = "--rules",
      paramLabel = "R",
      description = "The rule spec (default: draw). See 'domino rules'.")
  Rules rules = Rules.draw();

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
  @Nullable Integer threads;

  @Mixin SummaryOptions summaryOptions = new SummaryOptions();

  @Override
  int run(Terminal terminal) throws IOException {
    Tournament.Builder builder = settings();
    boolean rowsToOutput = out != null && FileArguments.isStandardOutput("--out", out);
    if (rowsToOutput) {
      checkArgument(!resume, "%s is standard output, which cannot be resumed; name a file", out);
      checkArgument(
          !summaryOptions.page.takesOutput(), "--out and --html cannot both be standard output");
      builder.output(terminal.bytesOut());
    }
    summaryOptions.check(
        Stream.of(out, deals, bots.entrantsFile).filter(Objects::nonNull).toList(),
        force || resume);
    bots.applyTo(builder, playersPath);
    Summary summary;
    ExitGuard.waitForThisThread();
    try (Progress progress = new Progress(terminal)) {
      Tournament tournament = progress.follow(builder, summaryOptions.sprt());
      summaryOptions.checkAnchor(tournament.names());
      if (resume) {
        summaryOptions.page.checkIsOf(requireNonNull(out), rules, tournament.names());
      }

      summary = tournament.run();
    }
    summaryOptions.publish(summary, terminal, rowsToOutput);
    return OK;
  }

  private Tournament.Builder settings() throws IOException {
    Tournament.Builder builder =
        Tournament.builder().rules(rules).gauntlet(gauntlet).recordMoves(recorded);
    checkArgument(
        !(force && resume),
        "--force starts the file anew and --resume continues it; pass one of them");
    checkArgument(resume || !noReplayCheck, "--no-replay-check needs --resume");
    checkArgument(out != null || !resume, "--resume needs --out, to name the file");
    if (out != null) {
      IfExists resuming = noReplayCheck ? IfExists.RESUME_WITHOUT_REPLAY : IfExists.RESUME;
      builder.output(out, resume ? resuming : force ? IfExists.OVERWRITE : IfExists.REFUSE);
    } else {
      checkArgument(!recorded, "--record needs --out, to name the file");
    }
    if (games != null) {
      builder.games(games);
    }

    checkNotOut(bots.entrantsFile, "entrants");
    if (deals != null) {
      checkNotOut(deals, "deals");
      builder.deals(FileArguments.input(deals));
    }
    if (seed != null) {
      builder.seed(seed);
    }
    if (threads != null) {
      builder.threads(threads);
    }
    Sprt sprt = summaryOptions.sprt();
    return sprt == null ? builder : builder.sprt(sprt);
  }

  private void checkNotOut(@Nullable Path input, String content) throws IOException {
    if (input != null && out != null && Files.isRegularFile(input) && Files.exists(out)) {
      checkArgument(
          !Files.isSameFile(input, out),
          "--out %s holds the %s, which would be lost; name another file",
          out,
          content);
    }
  }
}
