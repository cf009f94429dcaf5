package games.domino.sim.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import games.domino.sim.Sprt;
import games.domino.sim.Summary;
import games.domino.sim.csv.Text;
import games.domino.sim.report.JsonReport;
import games.domino.sim.report.TextReport;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;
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
    List<OptionalDouble> elos =
        Splitter.on(',').splitToStream(hypotheses).map(Decimals::parse).toList();
    checkArgument(
        elos.size() == 2 && elos.stream().allMatch(OptionalDouble::isPresent),
        "--sprt takes two numbers, as in 0,10; not %s",
        Text.quote(hypotheses));
    return Sprt.of(elos.get(0).orElseThrow(), elos.get(1).orElseThrow());
  }

  /** Prints a rendered summary, out of the way if standard output carries a file. */
  static void print(String summary, Terminal terminal, boolean outputIsTaken) {
    (outputIsTaken ? terminal.err() : terminal.out()).append(summary).flush();
  }

  String render(Summary summary) throws IOException {
    return format == Format.JSON ? JsonReport.of(summary, sprt()) : TextReport.of(summary, sprt());
  }
}
