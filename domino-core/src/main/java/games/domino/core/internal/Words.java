package games.domino.core.internal;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import java.util.ArrayList;
import java.util.List;

/** Constants as specs, saves and maps spell them: in lower case, with hyphens. */
public final class Words {
  private Words() {}

  public static String spell(Object value) {
    return Ascii.toLowerCase(value.toString()).replace('_', '-');
  }

  /** The one of the choices that is spelled like this, in any letter case. */
  public static <T> T choose(String what, String text, List<T> choices) {
    List<String> spellings = new ArrayList<>();
    for (T choice : choices) {
      spellings.add(spell(choice));
    }
    int index = spellings.indexOf(Ascii.toLowerCase(text));
    if (index < 0) {
      throw Messages.unknown(what, text, spellings);
    }
    return choices.get(index);
  }

  /** Two choices or more, as in "6, 9 or 12". */
  static String either(List<?> choices) {
    int last = choices.size() - 1;
    return Joiner.on(", ").join(choices.subList(0, last)) + " or " + choices.get(last);
  }
}
