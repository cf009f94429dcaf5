package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.cli.console.FileArguments;
import games.domino.cli.console.Terminal;
import games.domino.sim.internal.referee.Mismatch;
import games.domino.sim.internal.referee.Replay;
import games.domino.sim.internal.referee.Transcript;
import games.domino.sim.internal.text.CsvFile;
import games.domino.sim.internal.text.CsvRow;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Shows a game of a result file move by move, or streams decisions as JSON.",
      "A game that was not recorded is played again, if its players are built in."
    },
    footer = {
      "  domino replay games.csv --game 17",
      "  domino replay games.csv --format jsonl > decisions.jsonl"
    })
final class ReplayCommand extends Subcommand.WithJars {
  enum Format {
    TEXT,
    JSONL
  }

  @Parameters(
      paramLabel = "FILE",
      description = "A result file, or any file of games that 'verify' takes.")
  Path file = Path.of("");

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "The game's number (default: the first game; for jsonl, all).")
  @Nullable Long wanted;

  @Option(
      names = "--format",
      paramLabel = "text|jsonl",
      description = "A transcript, or an object for each decision.")
  Format format = Format.TEXT;

  @Override
  int run(Terminal terminal) {
    long rows = 0;
    try (CsvFile csv = CsvFile.open(FileArguments.input(file))) {
      for (CsvRow row = csv.next(); row != null; row = csv.next()) {
        long game = row.has("game") ? row.number("game", 0, Long.MAX_VALUE) : rows;
        rows++;
        if (wanted == null || wanted == game) {
          if (format == Format.JSONL) {
            Replay.of(row, game).printDecisions(terminal.out());
          } else {
            Transcript.print(Replay.of(row, game), terminal.out());
          }
          if (wanted != null || format == Format.TEXT) {
            return OK;
          }
        }
      }
    } catch (Mismatch mismatch) {
      terminal.warn(String.valueOf(mismatch.getMessage()));
      return FAILED;
    }
    checkArgument(rows > 0, "there are no games in %s", file);
    checkArgument(
        wanted == null, "%s has no game %s among its %s; games count from 0", file, wanted, rows);
    return OK;
  }
}
