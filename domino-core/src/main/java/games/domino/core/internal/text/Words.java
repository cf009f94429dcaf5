package games.domino.core.internal.text;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.Stream;

/** Constants as specs, saves and maps spell them: in lower case, with hyphens. */
public final class Words {
  /** What people put between words: a space, an underscore or any dash. */
  private static final CharMatcher BREAKS =
      CharMatcher.whitespace()
          .or(CharMatcher.anyOf("-_"))
          .or(CharMatcher.inRange('\u2010', '\u2015'));

  private Words() {}

  /** The words of a text, between any whitespace. */
  public static Stream<String> in(String text) {
    return Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToStream(text);
  }

  public static String spell(Object value) {
    return Ascii.toLowerCase(value.toString()).replace('_', '-');
  }

  /** The one of the choices that is spelled like this, letter case and word breaks aside. */
  public static <T> T choose(String what, String text, List<T> choices) {
    String letters = BREAKS.removeFrom(text);
    for (T choice : choices) {
      if (Ascii.equalsIgnoreCase(BREAKS.removeFrom(choice.toString()), letters)) {
        return choice;
      }
    }
    throw Messages.unknown(what, text, Lists.transform(choices, Words::spell));
  }

  /** Two choices or more, as in "6, 9 or 12". */
  public static String either(List<?> choices) {
    int last = choices.size() - 1;
    return Joiner.on(", ").join(choices.subList(0, last)) + " or " + choices.get(last);
  }
}
