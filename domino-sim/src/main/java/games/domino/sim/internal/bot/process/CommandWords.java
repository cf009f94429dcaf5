package games.domino.sim.internal.bot.process;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.sim.internal.text.Text;
import java.io.File;
import java.util.ArrayList;
import java.util.List;

/**
 * Splits a command at spaces, honouring quotes and backslashes as a shell does. Nothing expands.
 */
public final class CommandWords {
  private CommandWords() {}

  public static List<String> split(String command) {
    return split(command, File.separatorChar == '\\');
  }

  static List<String> split(String command, boolean windows) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean inWord = false;
    char quote = 0;
    for (int i = 0; i < command.length(); i++) {
      char c = command.charAt(i);
      if (!windows && quote != '\'' && command.startsWith("\\\n", i)) {
        i++;
        continue;
      }
      if (quote == 0 && c <= ' ' && Character.isWhitespace(c)) {
        if (inWord) {
          words.add(word.toString());
          word.setLength(0);
        }
        inWord = false;
        continue;
      }
      inWord = true;
      if (c == '\\'
          && i + 1 < command.length()
          && isEscaped(command.charAt(i + 1), quote, windows)) {
        word.append(command.charAt(++i));
      } else if (quote == 0 && (c == '"' || c == '\'')) {
        quote = c;
      } else if (c == quote) {
        quote = 0;
      } else {
        word.append(c);
      }
    }
    checkArgument(quote == 0, "the command %s has an unclosed quote", Text.quote(command));
    if (inWord) {
      words.add(word.toString());
    }
    checkArgument(!words.isEmpty(), "exec: needs a command, as in \"exec:python3 bot.py\"");
    return List.copyOf(words);
  }

  /** On Windows most backslashes stay, so that a path needs no doubling. */
  private static boolean isEscaped(char next, char quote, boolean windows) {
    return switch (quote) {
      case '\'' -> false;
      case '"' -> (windows ? "\"\\" : "\"\\$`").indexOf(next) >= 0;
      default -> !windows || " \"'\\".indexOf(next) >= 0;
    };
  }
}
