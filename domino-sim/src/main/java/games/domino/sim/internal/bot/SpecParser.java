package games.domino.sim.internal.bot;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Strings.nullToEmpty;

import com.google.common.base.Splitter;
import games.domino.sim.internal.text.Text;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads an entrant by this grammar, whatever files and providers exist.
 *
 * <pre>
 * ENTRANT = PART | PART+PART
 * PART    = [NAME=]BOT | [NAME=](BOT)
 * BOT     = PLAYER[:OPTIONS] | FILE.java[:OPTIONS] | exec[[WISHES]]:COMMAND
 * </pre>
 */
public final class SpecParser {
  private static final Pattern NAME = Pattern.compile("([^=:+]*)=");
  private static final Pattern PROGRAM = Pattern.compile("(?is)exec(?:\\[([^\\]]*)\\])?:(.*)");
  private static final Pattern PLAYER_WITH_OPTIONS =
      Pattern.compile("(?s)[\\w.-]+(?<!\\.java):\\s*[\\w.-]+\\s*=.*");
  private static final Pattern SOURCE = Pattern.compile("(?s)(.*?\\.java)(?::(.*))?");

  public enum Kind {
    PLAYER,
    SOURCE,
    PROGRAM
  }

  /**
   * One bot as it is written.
   *
   * @param subject a source's file, a program's command, or else the whole text
   * @param options a source's options, or a program's wishes
   */
  public record BotSpec(String text, Kind kind, String subject, String options) {
    public static BotSpec of(String text) {
      Matcher program = PROGRAM.matcher(text);
      if (program.matches()) {
        return new BotSpec(text, Kind.PROGRAM, program.group(2), nullToEmpty(program.group(1)));
      }
      Matcher source = SOURCE.matcher(text);
      return source.matches() && !PLAYER_WITH_OPTIONS.matcher(text).matches()
          ? new BotSpec(text, Kind.SOURCE, source.group(1), nullToEmpty(source.group(2)))
          : new BotSpec(text, Kind.PLAYER, text, "");
    }
  }

  public record Part(@Nullable String name, BotSpec bot) {}

  private final String whole;
  private String rest;

  private SpecParser(String whole) {
    this.whole = whole;
    rest = whole.strip();
  }

  /** One part, or two partners. Refuses, with the reason, what the grammar does not allow. */
  public static List<Part> parse(String text) {
    SpecParser parser = new SpecParser(text);
    Part first = parser.part();
    if (parser.rest.isEmpty()) {
      return List.of(first);
    }
    parser.check(parser.rest.startsWith("+"), "only + and a partner may follow a bracket");
    parser.skip(1);
    Part second = parser.part();
    parser.check(parser.rest.isEmpty(), "a partnership is two bots");
    return List.of(first, second);
  }

  private Part part() {
    Matcher name = NAME.matcher(rest);
    if (rest.startsWith("(") || PROGRAM.matcher(rest).matches() || !name.lookingAt()) {
      return new Part(null, bot());
    }
    skip(name.end());
    return new Part(name.group(1), bot());
  }

  private BotSpec bot() {
    boolean bracketed = rest.startsWith("(");
    // A command runs to the end of the text.
    int plus = PROGRAM.matcher(rest).matches() ? -1 : rest.indexOf('+');
    int end = bracketed ? afterBracket() : plus < 0 ? rest.length() : plus;
    String text = (bracketed ? rest.substring(1, end - 1) : rest.substring(0, end)).strip();
    skip(end);
    check(!text.isEmpty(), "a bot is missing");
    BotSpec bot = BotSpec.of(text);
    boolean mayHoldEquals =
        bracketed || bot.kind() == Kind.PROGRAM || PLAYER_WITH_OPTIONS.matcher(text).matches();
    check(mayHoldEquals || !bot.subject().contains("="), "it is not clear where its name ends");
    return bot;
  }

  private int afterBracket() {
    int depth = 1;
    int end = 1;
    for (; depth > 0 && end < rest.length(); end++) {
      depth += rest.charAt(end) == '(' ? 1 : rest.charAt(end) == ')' ? -1 : 0;
    }
    check(depth == 0, "a bracket is not closed");
    return end;
  }

  private void skip(int length) {
    rest = rest.substring(length).stripLeading();
  }

  private void check(boolean met, String problem) {
    checkArgument(
        met,
        "cannot read the entrant %s: %s. A name before = holds no =, : or +, though one in a list of entrants may; a path or an option with = or + needs brackets round its bot.",
        Text.quote(whole),
        problem);
  }

  /** Keys keep their letter case, since a bot's own code looks them up. */
  public static Map<String, String> options(String text, String owner) {
    Map<String, String> byKey = new TreeMap<>();
    for (String option : Splitter.on(',').omitEmptyStrings().trimResults().split(text)) {
      List<String> pair = Splitter.on('=').limit(2).trimResults().splitToList(option);
      checkArgument(
          pair.size() == 2 && !pair.get(0).isEmpty(),
          "expected key=value, not %s, in the options of %s",
          Text.quote(option),
          owner);
      checkArgument(
          byKey.put(pair.get(0), pair.get(1)) == null,
          "option %s of %s is repeated",
          Text.quote(pair.get(0)),
          owner);
    }
    return byKey;
  }
}
