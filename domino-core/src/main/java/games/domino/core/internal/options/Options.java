package games.domino.core.internal.options;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.text.Words;
import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Values for some options. An option without one has its default. */
@Immutable
public final class Options {
  public static final Options NONE = new Options(new Object[Option.ALL.size()]);

  @SuppressWarnings("Immutable") // Copied before it is written.
  private final @Nullable Object[] values;

  private Options(@Nullable Object[] values) {
    this.values = values;
  }

  @SuppressWarnings("unchecked") // A value is stored only by an option of its type.
  public <T> T get(Option<T> option) {
    Object value = values[option.index()];
    return value == null ? option.usual() : (T) value;
  }

  /** Whether an option differs from its default: a flag is on, say, or a bonus is above 0. */
  public boolean isOn(Option<?> option) {
    return !option.usual().equals(get(option));
  }

  /** The option's value as a spec writes it. */
  public String spell(Option<?> option) {
    return Words.spell(get(option));
  }

  /** These options with one value changed, or with null taken out. */
  public <T> Options with(Option<T> option, @Nullable T value) {
    @Nullable Object[] changed = values.clone();
    changed[option.index()] = value;
    return new Options(changed);
  }

  /** These options, overridden by a spec's keys and values. */
  public Options with(Map<String, String> texts) {
    @Nullable Object[] changed = values.clone();
    BitSet given = new BitSet();
    for (Map.Entry<String, String> text : texts.entrySet()) {
      Option<?> option = Words.choose("rule option", text.getKey(), Option.ALL);
      checkArgument(!given.get(option.index()), "option '%s' is repeated", option);
      given.set(option.index());
      changed[option.index()] = option.parse(text.getValue());
    }
    return new Options(changed);
  }

  /** These options, with this value unless the option has been given one. */
  public <T> Options withDefault(Option<T> option, T value) {
    return values[option.index()] == null ? with(option, value) : this;
  }

  /** Refuses the first value that is out of its option's range. */
  public void checkRanges() {
    Option.ALL.forEach(option -> option.check(get(option)));
  }
}
