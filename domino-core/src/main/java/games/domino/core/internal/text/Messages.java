package games.domino.core.internal.text;

import com.google.common.base.Ascii;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** The wording that errors about users' text share. */
public final class Messages {
  private static final int LONGEST_QUOTE = 60;

  /**
   * Controls, format marks and spaces; then the joiner, fillers and selectors of other classes. In
   * TeaVM, class C leaves out Cc.
   */
  private static final Pattern INVISIBLE =
      Pattern.compile(
          "[\\p{Cc}\\p{C}\\p{Z}\\u034F\\u115F\\u1160\\u2800\\u3164\\uFE00-\\uFE0F\\uFFA0]");

  private Messages() {}

  /** The text in quotes and cut short, with each character that cannot be seen as its code. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("'");
    for (int code : Ascii.truncate(text, LONGEST_QUOTE, "...").codePoints().toArray()) {
      if ((code < ' ' || code > '~')
          && INVISIBLE.matcher(new String(Character.toChars(code))).matches()) {
        quoted.append(String.format(Locale.ROOT, "<U+%04X>", code));
      } else {
        quoted.appendCodePoint(code);
      }
    }
    return quoted.append("'").toString();
  }

  /** An error that names the unknown word, suggests the nearest known one and lists them all. */
  public static IllegalArgumentException unknown(
      String what, String word, Collection<String> known) {
    String typed = Ascii.truncate(word, LONGEST_QUOTE, "");
    String suggestion =
        known.stream()
            .min(Comparator.comparingInt(name -> editDistance(typed, name)))
            .filter(name -> editDistance(typed, name) <= (name.length() + 1) / 2)
            .map(name -> " (did you mean '" + name + "'?)")
            .orElse("");
    String choices = known.isEmpty() ? "there are none" : "expected " + String.join(", ", known);
    return new IllegalArgumentException(
        "unknown " + what + " " + quote(word) + suggestion + "; " + choices);
  }

  private static int editDistance(String from, String to) {
    int[] row = new int[to.length() + 1];
    Arrays.setAll(row, j -> j);
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int replace = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
