package games.domino.cli;

import games.domino.cli.console.Terminal;
import games.domino.core.HouseRuleException;
import games.domino.sim.TournamentException;
import games.domino.sim.internal.bot.jvm.BotExceptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever a command throws into a short message and an exit status. */
final class Failures {
  private Failures() {}

  static int report(Throwable failure, Terminal terminal) {
    try {
      terminal.out().flush();
    } catch (UncheckedIOException closed) {
      // The results so far cannot be shown, but the failure still can.
    }
    if (failure instanceof ParameterException usage) {
      terminal.warn(inPlainWords(String.valueOf(usage.getMessage())) + suggestion(usage));
      CommandLine command = usage.getCommandLine();
      String commands =
          command.getSubcommands().isEmpty()
              ? ""
              : "The commands are " + String.join(", ", command.getSubcommands().keySet()) + ". ";
      terminal
          .err()
          .println(commands + "See '" + command.getCommandSpec().qualifiedName() + " --help'.");
      return Subcommand.BAD_INPUT;
    }
    if (failure instanceof IllegalArgumentException) {
      terminal.warn(String.valueOf(failure.getMessage()));
      return Subcommand.BAD_INPUT;
    }
    if (failure instanceof TournamentException
        || failure instanceof IOException
        || failure instanceof UncheckedIOException) {
      terminal.warn(String.valueOf(failure.getMessage()));
    } else if (failure instanceof HouseRuleException rule) {
      terminal.warn(BotExceptions.ofHouseRule(rule));
    } else if (failure instanceof OutOfMemoryError) {
      terminal.warn("out of memory; allow more with JAVA_OPTS=-Xmx4g or the like");
    } else {
      terminal.warn("unexpected failure: " + failure);
    }
    return Subcommand.FAILED;
  }

  /** The parser speaks of Java's types. */
  private static String inPlainWords(String message) {
    return message
        .replaceFirst("(?s)cannot convert .*\\(java.lang.IllegalArgumentException: (.*)\\)$", "$1")
        .replaceFirst(" is not (a long|an int)$", " is not a whole number, or is far too large")
        .replaceFirst(" is not a double$", " is not a number")
        .replaceFirst("^Unmatched arguments? (at|from) index 0: ('[^']*').*", "unknown command $2")
        .replaceFirst("^Unmatched (arguments?) (at|from) index \\d+:", "unexpected $1");
  }

  private static String suggestion(ParameterException usage) {
    return usage instanceof UnmatchedArgumentException unmatched
            && !unmatched.getSuggestions().isEmpty()
        ? " (did you mean '" + unmatched.getSuggestions().get(0) + "'?)"
        : "";
  }
}
