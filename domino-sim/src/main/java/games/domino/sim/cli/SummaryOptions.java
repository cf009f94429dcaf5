package games.domino.sim.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import games.domino.sim.Sprt;
import games.domino.sim.Summary;
import games.domino.sim.csv.Text;
import games.domino.sim.report.JsonReport;
import games.domino.sim.report.TextReport;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code run} and {@code report} share. */
final class SummaryOptions {
  enum Format {
    TEXT,
    JSON
  }

  @Option(names = "--format", paramLabel = "text|json", description = "How to print the summary.")
  Format format = Format.TEXT;

  @Option(
      names = "--sprt",
      paramLabel = "ELO0,ELO1",
      description =
          "Test whether the first of two players is ELO0 or ELO1 stronger. A run stops at the verdict.")
  @Nullable String hypotheses;

  @Nullable Sprt sprt() {
    if (hypotheses == null) {
      return null;
    }
    List<String> words = Splitter.on(',').trimResults().splitToList(hypotheses);
    Double elo0 = Doubles.tryParse(words.get(0));
    Double elo1 = words.size() == 2 ? Doubles.tryParse(words.get(1)) : null;
    checkArgument(
        elo0 != null && elo1 != null,
        "--sprt takes two numbers, as in 0,10; not %s",
        Text.quote(hypotheses));
    return Sprt.of(elo0, elo1);
  }

  /** Prints a rendered summary, out of the way if standard output carries a file. */
  static void print(String summary, Terminal terminal, boolean outputIsTaken) {
    (outputIsTaken ? terminal.err() : terminal.out()).append(summary).flush();
  }

  String render(Summary summary) throws IOException {
    return format == Format.JSON ? JsonReport.of(summary, sprt()) : TextReport.of(summary, sprt());
  }
}
