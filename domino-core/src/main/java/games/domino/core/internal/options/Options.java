package games.domino.core.internal.options;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.text.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value for every option, each within its range. */
@Immutable
public final class Options {
  public static final Options DEFAULTS =
      new Options(Option.ALL.stream().map(Option::usual).toArray());

  @SuppressWarnings("Immutable") // Copied before it is written.
  private final Object[] values;

  private Options(Object[] values) {
    this.values = values;
  }

  @SuppressWarnings("unchecked") // A value is stored only by an option of its type.
  public <T> T get(Option<T> option) {
    return (T) values[option.index()];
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
    Object[] changed = values.clone();
    BitSet given = new BitSet();
    for (Map.Entry<String, String> text : texts.entrySet()) {
      Option<?> option = Words.choose("rule option", text.getKey(), Option.ALL);
      checkArgument(!given.get(option.index()), "option '%s' is repeated", option);
      given.set(option.index());
      changed[option.index()] = option.parse(text.getValue());
    }
    return new Options(changed);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Options that && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }
}
