package games.domino.core.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.AwardRule;
import games.domino.core.BlockRule;
import games.domino.core.DrawRule;
import games.domino.core.LayoutRule;
import games.domino.core.LeadRule;
import games.domino.core.OpeningRule;
import games.domino.core.TieRule;
import java.util.ArrayList;
import java.util.List;

/**
 * An option of the rules: its key, type, default and range. The constants are in the order in which
 * a spec prints them. A new option's default must play as if it did not exist.
 */
@Immutable
public abstract class Option<T> {
  private static final int ANY = Integer.MAX_VALUE;
  private static final List<Option<?>> DECLARED = new ArrayList<>();

  public static final Option<Integer> PLAYERS = number("players", 2, 8);
  public static final Option<Boolean> TEAMS = flag("teams");
  public static final Option<Integer> SET = choice("set", 6, 9, 12);

  /** Each preset has a default of its own. */
  public static final Option<Integer> HAND = number("hand", 2, ANY);

  public static final Option<DrawRule> DRAW = choice("draw", DrawRule.values());
  public static final Option<Integer> RESERVE = number("reserve", 0, ANY);
  public static final Option<OpeningRule> OPENING = choice("opening", OpeningRule.values());
  public static final Option<BlockRule> BLOCKED = choice("blocked", BlockRule.values());
  public static final Option<AwardRule> AWARD = choice("award", AwardRule.values());
  public static final Option<Boolean> FIVES = flag("fives");
  public static final Option<Boolean> SPINNER = flag("spinner");
  public static final Option<Integer> REDEAL = number("redeal", 0, ANY);
  public static final Option<Integer> TARGET = number("target", 0, 10_000);
  public static final Option<TieRule> TIE = choice("tie", TieRule.values());
  public static final Option<LeadRule> LEAD = choice("lead", LeadRule.values());
  public static final Option<LayoutRule> LAYOUT = choice("layout", LayoutRule.values());
  public static final Option<Integer> TOES = choice("toes", 4, 6);
  public static final Option<Boolean> CHAIN = flag("chain");
  public static final Option<Integer> ROUNDS = number("rounds", 0, 100);
  public static final Option<Integer> BLANK = number("blank", 0, 100);
  public static final Option<Boolean> NO_BLANK = flag("no-blank");
  public static final Option<Integer> ENTRY = number("entry", 0, 20);
  public static final Option<Boolean> THREES = flag("threes");
  public static final Option<Boolean> EXACT = flag("exact");
  public static final Option<Integer> CAPICUA = number("capicua", 0, 1000);
  public static final Option<Integer> CHUCHAZO = number("chuchazo", 0, 1000);
  public static final Option<Integer> ALL_PASS = number("all-pass", 0, 1000);
  public static final Option<Integer> FIRST_PASS = number("first-pass", 0, 1000);
  public static final Option<Boolean> PREMIOS = flag("premios");
  public static final Option<Boolean> LOVE = flag("love");

  public static final ImmutableList<Option<?>> ALL = ImmutableList.copyOf(DECLARED);

  private final String key;

  private Option(String key) {
    this.key = key;
  }

  public static Option<?> withKey(String key) {
    return Words.choose("rule option", key, ALL);
  }

  public final String key() {
    return key;
  }

  /** Values are stored as codes, which count from 0 for the default. */
  abstract int encode(T value);

  abstract T decode(int code);

  abstract int parse(String text);

  @Override
  public final String toString() {
    return key;
  }

  /** The least value is the default. */
  private static Option<Integer> number(String key, int least, int most) {
    return declare(new Range(key, least, most));
  }

  private static Option<Boolean> flag(String key) {
    return choice(key, false, true);
  }

  /** The first value is the default. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  private static <T> Option<T> choice(String key, T... values) {
    return declare(new Choice<>(key, ImmutableList.copyOf(values)));
  }

  private static <T> Option<T> declare(Option<T> option) {
    DECLARED.add(option);
    return option;
  }

  private static final class Range extends Option<Integer> {
    private final int least;
    private final int most;

    Range(String key, int least, int most) {
      super(key);
      this.least = least;
      this.most = most;
    }

    @Override
    int encode(Integer value) {
      if (value < least || value > most) {
        String range = most == ANY ? "at least " + least : "from " + least + " to " + most;
        throw new IllegalArgumentException(key() + " must be " + range + ", not " + value);
      }
      return value - least;
    }

    @Override
    Integer decode(int code) {
      return least + code;
    }

    @Override
    int parse(String text) {
      return encode(wholeNumber(key(), text));
    }
  }

  private static final class Choice<T> extends Option<T> {
    @SuppressWarnings("Immutable") // Numbers, booleans or enum constants.
    private final ImmutableList<T> values;

    Choice(String key, ImmutableList<T> values) {
      super(key);
      this.values = values;
    }

    @Override
    int encode(T value) {
      return code(value);
    }

    @Override
    T decode(int code) {
      return values.get(code);
    }

    @Override
    int parse(String text) {
      return values.get(0) instanceof Integer
          ? code(wholeNumber(key(), text))
          : code(Words.choose(key() + " value", text, values));
    }

    private int code(Object value) {
      int code = values.indexOf(value);
      if (code < 0) {
        throw new IllegalArgumentException(
            key() + " must be " + Words.either(values) + ", not " + value);
      }
      return code;
    }
  }

  private static int wholeNumber(String key, String text) {
    Integer number = Ints.tryParse(text);
    checkArgument(
        number != null, "%s must be a small whole number, not %s", key, Messages.quote(text));
    return number;
  }
}
