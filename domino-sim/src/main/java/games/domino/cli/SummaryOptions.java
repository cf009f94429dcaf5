package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import games.domino.cli.console.Flags;
import games.domino.cli.console.SecondsConverter;
import games.domino.cli.console.Terminal;
import games.domino.sim.Report;
import games.domino.sim.Sprt;
import games.domino.sim.Summary;
import games.domino.sim.internal.report.SummarySentences;
import games.domino.sim.internal.stats.Ratings;
import games.domino.sim.internal.text.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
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
      paramLabel = "ELO0,ELO1[,ALPHA,BETA]",
      description =
          "Test whether the first of two players is ELO0 or ELO1 stronger. A run stops at the verdict. The error rates are 0.05 by default.")
  @Nullable String hypotheses;

  @Option(
      names = "--anchor",
      paramLabel = "NAME",
      description = "The entrant whose rating is 0 (default: the mean is).")
  @Nullable String anchor;

  @Mixin PageOptions page = new PageOptions();

  /** Refuses, before any work is done, what {@link #publish} could not do. */
  void check(List<Path> resultFiles, boolean mayOverwritePage) throws IOException {
    sprt();
    page.check(resultFiles, mayOverwritePage);
  }

  /** Refuses an anchor that is not among the entrants. */
  void checkAnchor(List<String> names) {
    if (anchor != null) {
      Ratings.anchorAmong(names, anchor);
    }
  }

  @Nullable Sprt sprt() {
    if (hypotheses == null) {
      return null;
    }
    List<String> words = Splitter.on(',').splitToList(hypotheses);
    double[] numbers =
        words.stream().flatMapToDouble(word -> SecondsConverter.decimal(word).stream()).toArray();
    checkArgument(
        numbers.length == words.size() && (numbers.length == 2 || numbers.length == 4),
        "--sprt takes two numbers, as in 0,10, or four with its error rates, as in 0,10,0.05,0.1; not %s",
        Text.quote(hypotheses));
    return numbers.length == 2
        ? Sprt.of(numbers[0], numbers[1])
        : new Sprt(numbers[0], numbers[1], numbers[2], numbers[3]);
  }

  /** Writes any page, and prints the summary: on standard error if a file takes the output. */
  void publish(Summary unanchored, Terminal terminal, boolean outputIsTaken) throws IOException {
    Summary summary = anchor == null ? unanchored : unanchored.anchoredAt(anchor);
    Sprt sprt = sprt();
    Report report = sprt == null ? Report.of(summary) : Report.of(summary).withSprt(sprt);
    String text = format == Format.JSON ? report.json() : Flags.addTo(report.text());
    if (format == Format.JSON) {
      new SummarySentences(summary, name -> name).strangers().ifPresent(terminal::warn);
    }
    try {
      page.write(report, terminal);
    } finally {
      // A long run's figures are not lost to a page that cannot be written.
      (outputIsTaken || page.takesOutput() ? terminal.err() : terminal.out()).append(text).flush();
    }
  }
}
