package games.domino.core.internal;

import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.Immutable;
import java.util.HashMap;
import java.util.Map;

/** Values for some options, each within its range. An option without one has its default. */
@Immutable
public final class Options {
  public static final Options NONE = new Options(ImmutableMap.of());

  private final ImmutableMap<Option<?>, Integer> codes;

  private Options(Map<Option<?>, Integer> codes) {
    this.codes = ImmutableMap.copyOf(codes);
  }

  public <T> T get(Option<T> option) {
    return option.decode(codes.getOrDefault(option, 0));
  }

  /** Whether an option differs from its default: a flag is on, say, or a bonus is above 0. */
  public boolean isOn(Option<?> option) {
    return codes.getOrDefault(option, 0) != 0;
  }

  /** The option's value as a spec writes it. */
  public String spell(Option<?> option) {
    return Words.spell(get(option));
  }

  public <T> Options with(Option<T> option, T value) {
    Map<Option<?>, Integer> changed = new HashMap<>(codes);
    changed.put(option, option.encode(value));
    return new Options(changed);
  }

  /** These options, overridden by a spec's keys and values. */
  public Options with(Map<String, String> texts) {
    Map<Option<?>, Integer> changed = new HashMap<>(codes);
    for (Map.Entry<String, String> text : texts.entrySet()) {
      Option<?> option = Option.withKey(text.getKey());
      changed.put(option, option.parse(text.getValue()));
    }
    return new Options(changed);
  }

  public Options without(Option<?> option) {
    Map<Option<?>, Integer> changed = new HashMap<>(codes);
    changed.remove(option);
    return new Options(changed);
  }

  /** These options, with this value unless the option has been given one. */
  public <T> Options withDefault(Option<T> option, T value) {
    return codes.containsKey(option) ? this : with(option, value);
  }
}
