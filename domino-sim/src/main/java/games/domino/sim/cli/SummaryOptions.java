package games.domino.sim.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import games.domino.sim.Sprt;
import games.domino.sim.Summary;
import games.domino.sim.csv.Text;
import games.domino.sim.report.JsonReport;
import games.domino.sim.report.TextReport;
import games.domino.sim.report.Wording;
import games.domino.sim.stats.Ratings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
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
      paramLabel = "ELO0,ELO1",
      description =
          "Test whether the first of two players is ELO0 or ELO1 stronger. A run stops at the verdict.")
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
    List<OptionalDouble> elos =
        Splitter.on(',').splitToStream(hypotheses).map(Decimals::parse).toList();
    checkArgument(
        elos.size() == 2 && elos.stream().allMatch(OptionalDouble::isPresent),
        "--sprt takes two numbers, as in 0,10; not %s",
        Text.quote(hypotheses));
    return Sprt.of(elos.get(0).orElseThrow(), elos.get(1).orElseThrow());
  }

  /** Writes any page, and prints the summary: on standard error if a file takes the output. */
  void publish(Summary unanchored, Terminal terminal, boolean outputIsTaken) throws IOException {
    Summary summary = anchor == null ? unanchored : unanchored.anchoredAt(anchor);
    String text = render(summary);
    if (format == Format.JSON) {
      Wording.strangers(summary).ifPresent(terminal::warn);
    }
    try {
      page.write(summary, sprt(), terminal);
    } finally {
      // A long run's figures are not lost to a page that cannot be written.
      (outputIsTaken || page.takesOutput() ? terminal.err() : terminal.out()).append(text).flush();
    }
  }

  private String render(Summary summary) throws IOException {
    return format == Format.JSON ? JsonReport.of(summary, sprt()) : TextReport.of(summary, sprt());
  }
}
