package games.domino.js;

import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Export;
import org.teavm.interop.Import;

/**
 * Passes values to and from bridge.js. Each side pushes them onto the other's stack piece by piece:
 * a text after its characters, and a list or a map after its items. A match passes as a reference.
 */
public final class Bridge {
  private static final List<@Nullable Object> STACK = new ArrayList<>();
  private static final StringBuilder CHARACTERS = new StringBuilder();

  private Bridge() {}

  /** Never run. The compiler learns from it that matches come in from outside. */
  public static void main(String[] args) {
    takeMatch(Match.start(Rules.draw(), 0));
  }

  /** Answers the call on top of the stack, and returns false if what it gave is an error. */
  @Export(name = "call")
  static boolean call() {
    try {
      give(Calls.answer(new Arguments((List<?>) pop(1).get(0))));
      return true;
    } catch (RuntimeException e) {
      give(Answers.error(e));
      return false;
    } finally {
      STACK.clear();
    }
  }

  @Export(name = "nothing")
  static void takeNothing() {
    STACK.add(null);
  }

  @Export(name = "truth")
  static void takeTruth(boolean truth) {
    STACK.add(truth);
  }

  @Export(name = "number")
  static void takeNumber(double number) {
    STACK.add(number);
  }

  @Export(name = "bigint")
  static void takeBigint(long number) {
    STACK.add(number);
  }

  @Export(name = "character")
  static void takeCharacter(char character) {
    CHARACTERS.append(character);
  }

  @Export(name = "text")
  static void takeText() {
    STACK.add(CHARACTERS.toString());
    CHARACTERS.setLength(0);
  }

  @Export(name = "match")
  static void takeMatch(Match match) {
    STACK.add(match);
  }

  @Export(name = "list")
  static void takeList(int size) {
    STACK.add(pop(size));
  }

  @Export(name = "map")
  static void takeMap(int size) {
    List<@Nullable Object> keysAndValues = pop(2 * size);
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int n = 0; n < size; n++) {
      map.put(keysAndValues.get(2 * n), keysAndValues.get(2 * n + 1));
    }
    STACK.add(map);
  }

  private static List<@Nullable Object> pop(int count) {
    List<@Nullable Object> top = STACK.subList(STACK.size() - count, STACK.size());
    List<@Nullable Object> popped = new ArrayList<>(top);
    top.clear();
    return popped;
  }

  private static void give(@Nullable Object value) {
    if (value == null) {
      giveNothing();
    } else if (value instanceof Optional<?> optional) {
      give(optional.orElse(null));
    } else if (value instanceof Boolean truth) {
      giveTruth(truth);
    } else if (value instanceof Long number) {
      giveBigint(number);
    } else if (value instanceof Number number) {
      giveNumber(number.doubleValue());
    } else if (value instanceof Match match) {
      giveMatch(match);
    } else if (value instanceof List<?> list) {
      list.forEach(Bridge::give);
      giveList(list.size());
    } else if (value instanceof Map<?, ?> map) {
      map.forEach(
          (key, item) -> {
            give(key);
            give(item);
          });
      giveMap(map.size());
    } else {
      // Tiles, moves and rules go as their notation, and constants as a view spells them.
      String text = value instanceof Enum<?> ? Words.spell(value) : value.toString();
      for (int n = 0; n < text.length(); n++) {
        giveCharacter(text.charAt(n));
      }
      giveText();
    }
  }

  @Import(module = "domino", name = "nothing")
  private static native void giveNothing();

  @Import(module = "domino", name = "truth")
  private static native void giveTruth(boolean truth);

  @Import(module = "domino", name = "number")
  private static native void giveNumber(double number);

  @Import(module = "domino", name = "bigint")
  private static native void giveBigint(long number);

  @Import(module = "domino", name = "character")
  private static native void giveCharacter(char character);

  @Import(module = "domino", name = "text")
  private static native void giveText();

  @Import(module = "domino", name = "match")
  private static native void giveMatch(Match match);

  @Import(module = "domino", name = "list")
  private static native void giveList(int size);

  @Import(module = "domino", name = "map")
  private static native void giveMap(int size);
}
