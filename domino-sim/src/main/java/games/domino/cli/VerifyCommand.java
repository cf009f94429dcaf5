package games.domino.cli;

import games.domino.cli.console.FileArguments;
import games.domino.cli.console.Terminal;
import games.domino.sim.Verification;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Replays recorded games, perft counts or solved values, and compares the results.",
    footer = "  domino run random random --record --out games.csv && domino verify games.csv")
final class VerifyCommand extends Subcommand.WithJars {
  private static final int MAX_SHOWN_PER_FILE = 100;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description =
          "CSV with the columns rules and deal, and then moves, or depth and leaves, or value.")
  List<Path> files = new ArrayList<>();

  private long mismatchesInFile;

  @Override
  int run(Terminal terminal) {
    int status = OK;
    for (Path file : FileArguments.inputs(files)) {
      mismatchesInFile = 0;
      Verification found = Verification.of(file, mismatch -> show(mismatch, terminal));
      String outcome = found.toString();
      if (found.wrongRows() > 0) {
        status = FAILED;
      }
      if (mismatchesInFile > MAX_SHOWN_PER_FILE) {
        outcome += "; the first " + MAX_SHOWN_PER_FILE + " cells are shown";
      }
      terminal.out().println(file + ": " + outcome);
      terminal.out().flush();
    }
    return status;
  }

  private void show(String mismatch, Terminal terminal) {
    if (++mismatchesInFile <= MAX_SHOWN_PER_FILE) {
      terminal.out().println(mismatch);
    }
  }
}
