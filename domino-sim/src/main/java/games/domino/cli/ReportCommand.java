package games.domino.cli;

import games.domino.cli.console.FileArguments;
import games.domino.cli.console.Terminal;
import games.domino.sim.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Prints the summary of result files, pooling their seeds and entrants.",
    footer = {
      "  domino report seed-*.csv --html report.html",
      "  domino report class.csv late.csv --anchor tracker"
    })
final class ReportCommand extends Subcommand.WithJars {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "Result files of 'domino run'; - is standard input.")
  List<Path> files = new ArrayList<>();

  @Mixin SummaryOptions summaryOptions = new SummaryOptions();

  @Option(names = "--force", description = "Overwrite the page if it exists.")
  boolean force;

  @Override
  int run(Terminal terminal) throws IOException {
    List<Path> inputs = FileArguments.inputs(files);
    summaryOptions.check(inputs, force);
    summaryOptions.publish(Summary.read(inputs, terminal::warn), terminal, false);
    return OK;
  }
}
