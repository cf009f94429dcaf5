package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import games.domino.cli.console.FileArguments;
import games.domino.cli.console.Flags;
import games.domino.cli.console.Terminal;
import games.domino.core.Rules;
import games.domino.sim.Report;
import games.domino.sim.Sprt;
import games.domino.sim.Summary;
import games.domino.sim.internal.report.HtmlReport;
import games.domino.sim.internal.report.SummarySentences;
import games.domino.sim.internal.run.EarlierRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How {@code run} and {@code report} give a summary: printed, and as a page. */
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
  Optional<Sprt> sprt = Optional.empty();

  @Option(
      names = "--anchor",
      paramLabel = "NAME",
      description = "The entrant whose rating is 0 (default: the mean is).")
  Optional<String> anchor = Optional.empty();

  @Option(
      names = "--html",
      paramLabel = "F",
      description = "Also write a self-contained page with charts; - is standard output.")
  @Nullable Path html;

  @Option(names = "--title", paramLabel = "TEXT", description = "The heading of that page.")
  Optional<String> title = Optional.empty();

  boolean takesOutput() {
    return html != null && FileArguments.isStandardOutput("--html", html);
  }

  /** Refuses, before any work is done, what {@link #publish} could not do. */
  void check(List<Path> otherFiles, boolean mayOverwrite) throws IOException {
    checkArgument(title.isEmpty() || html != null, "--title needs --html, to name the page");
    checkArgument(title.filter(String::isBlank).isEmpty(), "--title is empty; expected some text");
    if (html != null && !takesOutput()) {
      FileArguments.checkNotAmong("--html", html, otherFiles);
      FileArguments.checkWritable(html, mayOverwrite);
    }
  }

  /** Refuses to replace a page that is not of the run in this result file. */
  void checkPageIsOf(Path results, Rules rules, List<String> entrants) throws IOException {
    if (html == null || takesOutput() || !Files.isRegularFile(html)) {
      return;
    }
    String page = new String(Files.readAllBytes(html), UTF_8);
    checkArgument(
        EarlierRun.firstRow(results)
            .map(row -> HtmlReport.mark(rules, Set.of(row.seed().value()), entrants, row.origin()))
            .filter(page::contains)
            .isPresent(),
        "%s exists, and is not a page of the run in %s; remove it, or name another file",
        html,
        results);
  }

  /** Writes any page, and prints the summary: on standard error if a file takes the output. */
  void publish(Summary unanchored, Terminal terminal, boolean outputIsTaken) throws IOException {
    Summary summary = anchor.map(unanchored::anchoredAt).orElse(unanchored);
    Report plain = Report.of(summary);
    Report report = sprt.map(plain::withSprt).orElse(plain);
    String text = format == Format.JSON ? report.json() : Flags.addTo(report.text());
    if (format == Format.JSON) {
      new SummarySentences(summary, name -> name).strangers().ifPresent(terminal::warn);
    }
    try {
      if (html != null) {
        String page = title.map(report::withTitle).orElse(report).html();
        if (takesOutput()) {
          terminal.out().append(page).flush();
        } else {
          FileArguments.write(html, page.getBytes(UTF_8));
        }
      }
    } finally {
      // A long run's figures are not lost to a page that cannot be written.
      (outputIsTaken || takesOutput() ? terminal.err() : terminal.out()).append(text).flush();
    }
  }
}
