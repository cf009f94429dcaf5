package games.domino.core.internal.options;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.text.Words;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** A value for every option, each within its range, in the order of {@link Option#ALL}. */
@Immutable
@SuppressWarnings("Immutable") // The values are numbers, flags, constants and texts.
public record Options(ImmutableList<Object> values) {
  public static final Options DEFAULTS =
      new Options(ImmutableList.copyOf(Lists.transform(Option.ALL, Option::usual)));

  @SuppressWarnings("unchecked") // A value is stored only by an option of its type.
  public <T> T get(Option<T> option) {
    return (T) values.get(option.index());
  }

  /** Whether an option differs from its default: a flag is on, say, or a bonus is above 0. */
  public boolean isOn(Option<?> option) {
    return !option.usual().equals(get(option));
  }

  /** The names of the house rules, in order. */
  public List<String> houseNames() {
    return isOn(Option.HOUSE) ? Splitter.on('+').splitToList(get(Option.HOUSE)) : List.of();
  }

  /** The option's value as a spec writes it. */
  public String spell(Option<?> option) {
    return Words.spell(get(option));
  }

  /** These options, overridden by a spec's keys and values. */
  public Options with(Map<String, String> texts) {
    Object[] changed = values.toArray();
    BitSet given = new BitSet();
    for (Map.Entry<String, String> text : texts.entrySet()) {
      Option<?> option = Words.choose("rule option", text.getKey(), Option.ALL);
      checkArgument(!given.get(option.index()), "option '%s' is repeated", option);
      given.set(option.index());
      changed[option.index()] = option.parse(text.getValue());
    }
    return new Options(ImmutableList.copyOf(changed));
  }
}
