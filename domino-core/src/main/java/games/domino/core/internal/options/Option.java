package games.domino.core.internal.options;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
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
import games.domino.core.internal.text.Messages;
import games.domino.core.internal.text.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * An option of the rules: its key, type, default and range. The constants are in the order in which
 * a spec prints them. A new option's default must play as if it did not exist.
 *
 * @param index its place in {@link #ALL}
 * @param usual the default, which for a range is the least value
 * @param most the end of a range
 * @param choices empty for a range
 */
@Immutable(containerOf = "T")
public record Option<T>(int index, String key, T usual, int most, ImmutableList<T> choices) {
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
  public static final Option<Boolean> PLAY_OUT = flag("play-out");

  /** The names of house rules, joined by {@code +}. */
  public static final Option<String> HOUSE = choice("house", "none");

  public static final ImmutableList<Option<?>> ALL = ImmutableList.copyOf(DECLARED);

  /** The least value is the default. */
  private static Option<Integer> number(String key, int least, int most) {
    return declare(new Option<>(DECLARED.size(), key, least, most, ImmutableList.of()));
  }

  private static Option<Boolean> flag(String key) {
    return choice(key, false, true);
  }

  /** The first value is the default. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  private static <T> Option<T> choice(String key, T... values) {
    return declare(new Option<>(DECLARED.size(), key, values[0], 0, ImmutableList.copyOf(values)));
  }

  private static <T> Option<T> declare(Option<T> option) {
    DECLARED.add(option);
    return option;
  }

  /** The value that a spec gives this option, if it is one that the option may have. */
  Object parse(String text) {
    if (usual instanceof Integer least) {
      return parseNumber(text, least);
    }
    if (usual instanceof String) {
      return String.join("+", Splitter.on('+').trimResults().split(Ascii.toLowerCase(text)));
    }
    if (usual instanceof Boolean && text.matches("(?i)yes|on|no|off")) {
      return text.matches("(?i)yes|on");
    }
    return Words.choose(key + " value", text, choices);
  }

  private Integer parseNumber(String text, int least) {
    Integer number = Ints.tryParse(text);
    if (number == null) {
      throw new IllegalArgumentException(
          key + " must be a small whole number, not " + Messages.quote(text));
    }
    if (choices.isEmpty() ? number >= least && number <= most : choices.contains(number)) {
      return number;
    }
    String range = most == ANY ? "at least " + least : "from " + least + " to " + most;
    String allowed = choices.isEmpty() ? range : Words.either(choices);
    throw new IllegalArgumentException(key + " must be " + allowed + ", not " + number);
  }

  @Override
  public String toString() {
    return key;
  }
}
