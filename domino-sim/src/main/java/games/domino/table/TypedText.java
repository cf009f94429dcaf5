package games.domino.table;

import com.google.common.base.CharMatcher;
import games.domino.core.LayoutRule;
import games.domino.core.Rules;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns tiles and moves as people type them into notation, for every command: {@code [3|5]}, {@code
 * 3:5}, {@code 3/5}, {@code 3 5} and {@code 35} all become {@code 3-5}. A word that it does not
 * know is left as it is, for the library to refuse.
 */
public final class TypedText {
  private static final String JOINT = "(?: ?[\\p{Pd}\\u2212|:] ?|/| )";
  private static final String END = " ?(?<end>[lrud])(?:eft|ight|p|own)?";
  private static final String BREAK = "(?=[ ,/\\[]|$)";

  private TypedText() {}

  /** A hand, or a deal with its hands apart. */
  public static String tiles(String text, Rules rules) {
    return rewrite(text, tile(rules) + BREAK, TypedText::tile);
  }

  /** Moves, among which one's own draw may name its tile, as in {@code draw:3-5}. */
  public static String moves(String text, Rules rules) {
    // On a line, a number after a tile is the next tile's first half, if anything follows it.
    String beforeArm = rules.layoutRule() == LayoutRule.LINE ? " (?=\\d+$)" : " ";
    String place = "(?:" + END + "|(?: ?@ ?|" + beforeArm + ")(?<arm>\\d{1,2}))";
    // A drawn tile has no place: the reference to the empty group fails unless that was matched.
    String move =
        "(?:(?<draw>draw ?: ?)|(?<placed>))" + tile(rules) + "(?:\\k<placed>" + place + ")?";
    return rewrite(text, move + BREAK, TypedText::move);
  }

  /** Elsewhere 12 could be a half, or is often a move's number, so it is never the tile 1-2. */
  public static boolean halvesMayRunTogether(Rules rules) {
    return rules.layoutRule() == LayoutRule.LINE && rules.highestValue() < 10;
  }

  private static String tile(Rules rules) {
    return halvesMayRunTogether(rules)
        ? "\\[?(?<first>\\d)" + JOINT + "?(?<second>\\d)]?"
        : "\\[?(?<first>\\d{1,2})" + JOINT + "(?<second>\\d{1,2})]?";
  }

  private static String tile(Matcher typed) {
    return Integer.parseInt(typed.group("first")) + "-" + Integer.parseInt(typed.group("second"));
  }

  private static String move(Matcher typed) {
    String arm = typed.group("arm");
    return (typed.group("draw") == null ? "" : "draw:")
        + tile(typed)
        + (arm == null ? Objects.toString(typed.group("end"), "") : "@" + Integer.parseInt(arm));
  }

  private static String rewrite(String text, String known, Function<Matcher, String> notation) {
    Pattern word = Pattern.compile("(?i)" + known + "|(?<other>/|[^ ,/]+)");
    Matcher typed = word.matcher(CharMatcher.whitespace().trimAndCollapseFrom(text, ' '));
    StringJoiner words = new StringJoiner(" ");
    while (typed.find()) {
      words.add(typed.group("other") == null ? notation.apply(typed) : typed.group());
    }
    return words.toString();
  }
}
