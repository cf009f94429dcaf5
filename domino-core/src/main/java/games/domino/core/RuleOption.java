package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import games.domino.core.internal.Messages;
import java.util.Arrays;
import java.util.List;

/** The keys of a rule spec, in the order in which they print, with their defaults and syntax. */
enum RuleOption {
  PLAYERS(2),
  TEAMS(false),
  SET(6),
  HAND(7),
  DRAW(DrawRule.NONE),
  RESERVE(0),
  OPENING(OpeningRule.HIGHEST),
  BLOCKED(BlockRule.SIDE),
  AWARD(AwardRule.OPPONENTS),
  FIVES(false),
  SPINNER(false),
  REDEAL(0),
  TARGET(0),
  TIE(TieRule.NOTHING),
  LEAD(LeadRule.OPENING);

  @SuppressWarnings("ImmutableEnumChecker") // A number, a boolean or an enum constant.
  final Object defaultValue;

  RuleOption(Object defaultValue) {
    this.defaultValue = defaultValue;
  }

  static RuleOption withKey(String key) {
    return choose("rule option", key, Arrays.asList(values()));
  }

  /** A key or a value as a spec writes it. */
  static String spell(Object value) {
    return Ascii.toLowerCase(value.toString()).replace('_', '-');
  }

  /** The one of the choices that is spelled like this. */
  static <T> T choose(String what, String text, List<T> choices) {
    ImmutableList<String> spellings =
        choices.stream().map(RuleOption::spell).collect(toImmutableList());
    int index = spellings.indexOf(Ascii.toLowerCase(text));
    if (index < 0) {
      throw Messages.unknown(what, text, spellings);
    }
    return choices.get(index);
  }

  String key() {
    return spell(this);
  }

  Object parse(String text) {
    if (defaultValue instanceof Enum<?> constant) {
      return choose(
          key() + " value", text, Arrays.asList(constant.getDeclaringClass().getEnumConstants()));
    }
    if (defaultValue instanceof Boolean) {
      return choose(key() + " value", text, List.of(false, true));
    }
    Integer number = Ints.tryParse(text);
    checkArgument(
        number != null, "%s must be a small whole number, not %s", key(), Messages.quote(text));
    return number;
  }
}
