package games.domino.cli;

import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import games.domino.cli.console.Terminal;
import games.domino.core.Rules;
import games.domino.sim.internal.report.RulesInWords;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Lists the presets, or explains a rule spec.",
    footer = "  domino rules draw:players=3,reserve=2")
final class RulesCommand extends Subcommand.WithJars {
  @Parameters(
      paramLabel = "SPEC",
      arity = "0..1",
      description = "A preset, and any options: preset:key=value,...")
  @Nullable String spec;

  @Override
  int run(Terminal terminal) {
    PrintWriter out = terminal.out();
    if (spec == null) {
      for (Rules preset : Rules.presets()) {
        out.println(Strings.padEnd(preset.toString(), 18, ' ') + RulesInWords.outline(preset));
      }
      out.println();
      out.println(
          "Options, as in draw:players=3,reserve=2: "
              + String.join(", ", Rules.draw().options().keySet()));
    } else {
      Rules rules = Rules.parse(spec);
      out.println(rules);
      out.println();
      RulesInWords.sentences(rules).forEach(out::println);
      out.println();
      out.println(
          "All options: " + Joiner.on(',').withKeyValueSeparator('=').join(rules.options()));
    }
    return OK;
  }
}
