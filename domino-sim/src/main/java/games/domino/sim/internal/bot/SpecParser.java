package games.domino.sim.internal.bot;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import games.domino.sim.internal.text.Text;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads an {@link EntrantSpec} by this grammar, whatever files and providers exist.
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

  private final String whole;
  private String rest;

  private SpecParser(String whole) {
    this.whole = whole;
    rest = whole.strip();
  }

  /** Refuses, with the reason, a text that the grammar does not allow. */
  public static EntrantSpec parse(String text) {
    SpecParser parser = new SpecParser(text);
    EntrantSpec first = parser.part();
    if (parser.rest.isEmpty()) {
      return first;
    }
    parser.check(parser.rest.startsWith("+"), "only + and a partner may follow a bracket");
    parser.skip(1);
    EntrantSpec second = parser.part();
    parser.check(parser.rest.isEmpty(), "a partnership is two bots");
    // In NAME=A+B the name is the partnership's, unless B has one too.
    return first instanceof EntrantSpec.Named named && !(second instanceof EntrantSpec.Named)
        ? new EntrantSpec.Named(named.name(), new EntrantSpec.Partners(named.spec(), second))
        : new EntrantSpec.Partners(first, second);
  }

  private EntrantSpec part() {
    Matcher name = NAME.matcher(rest);
    if (rest.startsWith("(") || PROGRAM.matcher(rest).matches() || !name.lookingAt()) {
      return bot();
    }
    skip(name.end());
    return new EntrantSpec.Named(name.group(1), bot());
  }

  private EntrantSpec bot() {
    boolean bracketed = rest.startsWith("(");
    // A command runs to the end of the text.
    int plus = PROGRAM.matcher(rest).matches() ? -1 : rest.indexOf('+');
    int end = bracketed ? afterBracket() : plus < 0 ? rest.length() : plus;
    String text = (bracketed ? rest.substring(1, end - 1) : rest.substring(0, end)).strip();
    skip(end);
    check(!text.isEmpty(), "a bot is missing");

    Matcher program = PROGRAM.matcher(text);
    if (program.matches()) {
      return new EntrantSpec.Program(program.group(2), Strings.nullToEmpty(program.group(1)));
    }
    if (PLAYER_WITH_OPTIONS.matcher(text).matches()) {
      return new EntrantSpec.Provided(text);
    }
    Matcher source = SOURCE.matcher(text);
    boolean isSource = source.matches();
    check(
        bracketed || !(isSource ? source.group(1) : text).contains("="),
        "it is not clear where its name ends");
    return isSource
        ? new EntrantSpec.Source(source.group(1), Strings.nullToEmpty(source.group(2)))
        : new EntrantSpec.Provided(text);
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
