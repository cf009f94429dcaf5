package games.domino.sim.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import games.domino.sim.Sprt;
import games.domino.sim.Summary;
import games.domino.sim.csv.Text;
import games.domino.sim.report.HtmlReport;
import games.domino.sim.results.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Prints the summary of result files, pooling those that differ only in their seeds.",
    footer = "  domino report seed-*.csv --html report.html")
final class ReportCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "Result files of 'domino run'; - is standard input.")
  List<Path> files = new ArrayList<>();

  @Mixin SummaryOptions summaryOptions = new SummaryOptions();

  @Option(
      names = "--html",
      paramLabel = "F",
      description = "Also write a self-contained page with charts; - is standard output.")
  @Nullable Path html;

  @Option(names = "--force", description = "Overwrite the page if it exists.")
  boolean force;

  @Override
  int run(Terminal terminal) throws IOException {
    Sprt sprt = summaryOptions.sprt();
    boolean pageToOutput = html != null && FileArguments.isStandardOutput("--html", html);
    if (html != null && !pageToOutput) {
      checkMayWrite(html);
    }
    Summary summary = Summary.read(FileArguments.inputs(files), terminal::warn);
    String text = summaryOptions.render(summary);
    if (pageToOutput) {
      terminal.out().append(HtmlReport.of(summary, sprt)).flush();
    } else if (html != null) {
      write(html, HtmlReport.of(summary, sprt));
    }
    SummaryOptions.print(text, terminal, pageToOutput);
    return OK;
  }

  private void checkMayWrite(Path page) throws IOException {
    Path folder = page.toAbsolutePath().getParent();
    checkArgument(
        !Files.isDirectory(page) && folder != null && Files.isDirectory(folder),
        "cannot write %s: expected the name of a file in a folder that exists",
        page);
    if (Files.isRegularFile(page)) {
      for (Path file : FileArguments.inputs(files)) {
        checkArgument(
            !(Files.exists(file) && Files.isSameFile(file, page)),
            "%s is one of the result files; name another file for the page",
            page);
      }
      checkArgument(force, "%s exists; pass --force to overwrite it", page);
    }
  }

  private static void write(Path page, String text) throws IOException {
    try {
      AtomicFile.write(page, out -> out.write(text.getBytes(UTF_8)));
    } catch (IOException e) {
      throw new IOException("cannot write " + page + ": " + Text.reason(e), e);
    }
  }
}
