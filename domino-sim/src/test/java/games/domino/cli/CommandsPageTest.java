package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Generates the list in docs/commands.md. {@code -Ddomino.rewrite} writes it there. */
class CommandsPageTest {
  private static final Path PAGE = Path.of("../docs/commands.md");

  /** The first command that has each option. */
  private final Map<String, String> explainedUnder = new HashMap<>();

  @Test
  void thePageListsWhatTheCommandsTake() throws IOException {
    String page = Files.readString(PAGE);
    StringBuilder expected = new StringBuilder(page.substring(0, page.indexOf("\n## ")));
    Main.COMMANDS.forEach(
        (name, command) -> expected.append(section(name, CommandSpec.forAnnotatedObject(command))));
    if (System.getProperty("domino.rewrite") != null) {
      Files.writeString(PAGE, expected);
    }
    assertThat(PAGE)
        .content()
        .as("run this test with -Ddomino.rewrite")
        .isEqualTo(expected.toString());
  }

  private String section(String name, CommandSpec command) {
    StringBuilder text = new StringBuilder("\n## " + name + "\n\n");
    text.append(words(command.usageMessage().description())).append("\n\n");
    Map<String, List<String>> repeated = new LinkedHashMap<>();
    for (ArgSpec arg :
        Stream.concat(command.positionalParameters().stream(), command.options().stream())
            .toList()) {
      String item = "- " + label(arg) + ": " + words(arg.description()) + "\n";
      String first = arg.hidden() ? "" : explainedUnder.putIfAbsent(item, name);
      if (first == null) {
        text.append(item);
      } else if (!arg.hidden()) {
        repeated.computeIfAbsent(first, unused -> new ArrayList<>()).add(label(arg));
      }
    }
    repeated.forEach(
        (first, labels) ->
            text.append("- As for `" + first + "`: " + String.join(", ", labels) + ".\n"));
    return text.toString();
  }

  private static String label(ArgSpec arg) {
    if (!(arg instanceof OptionSpec option)) {
      return "`" + arg.paramLabel() + "`";
    }
    return "`"
        + option.longestName()
        + (option.arity().max() > 0 ? " " + arg.paramLabel() : "")
        + "`";
  }

  private static String words(String[] lines) {
    return String.join(" ", lines).replace("%n", " ").replace("%%", "%");
  }
}
