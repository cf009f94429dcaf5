package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import games.domino.cli.console.FileArguments;
import games.domino.cli.console.Terminal;
import games.domino.core.Rules;
import games.domino.sim.Report;
import games.domino.sim.internal.report.HtmlReport;
import games.domino.sim.internal.resultfile.AtomicFile;
import games.domino.sim.internal.run.EarlierRun;
import games.domino.sim.internal.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a summary's page goes, if anywhere. */
final class PageOptions {
  @Option(
      names = "--html",
      paramLabel = "F",
      description = "Also write a self-contained page with charts; - is standard output.")
  @Nullable Path html;

  @Option(names = "--title", paramLabel = "TEXT", description = "The heading of that page.")
  @Nullable String title;

  boolean takesOutput() {
    return html != null && FileArguments.isStandardOutput("--html", html);
  }

  void check(List<Path> resultFiles, boolean mayOverwrite) throws IOException {
    checkArgument(title == null || html != null, "--title needs --html, to name the page");
    checkArgument(title == null || !title.isBlank(), "--title is empty; expected some text");
    if (html == null || takesOutput()) {
      return;
    }
    Path folder = html.toAbsolutePath().getParent();
    checkArgument(
        !Files.isDirectory(html) && folder != null && Files.isDirectory(folder),
        "cannot write %s: expected the name of a file in a folder that exists",
        html);
    boolean isDevice = Files.exists(html) && !Files.isRegularFile(html);
    for (Path file : resultFiles) {
      checkArgument(
          isDevice || !destination(file).equals(destination(html)),
          "%s is one of the result files; name another file for the page",
          html);
    }
    checkArgument(
        mayOverwrite || !Files.isRegularFile(html),
        "%s exists; pass --force to overwrite it",
        html);
  }

  /** A run's file may not exist yet, nor the target of a link to it. */
  private static Path destination(Path file) throws IOException {
    Path target =
        Files.isSymbolicLink(file) ? file.resolveSibling(Files.readSymbolicLink(file)) : file;
    return target.toFile().getCanonicalFile().toPath();
  }

  /** Refuses to replace a page that is not of the run in this result file. */
  void checkIsOf(Path results, Rules rules, List<String> entrants) throws IOException {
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

  void write(Report report, Terminal terminal) throws IOException {
    if (html == null) {
      return;
    }
    String page = (title == null ? report : report.withTitle(title)).html();
    if (takesOutput()) {
      terminal.out().append(page).flush();
      return;
    }
    try {
      AtomicFile.write(html, page.getBytes(UTF_8));
    } catch (IOException e) {
      throw new IOException("cannot write " + html + ": " + Text.reason(e), e);
    }
  }
}
