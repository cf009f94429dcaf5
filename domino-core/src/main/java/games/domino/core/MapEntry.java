package games.domino.core;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import games.domino.core.internal.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value within a map from outside, and the path of keys to it, which every refusal names. Nothing
 * here takes long, however large the value is.
 *
 * @param value null if the key is missing
 */
record MapEntry(String path, @Nullable Object value) {
  /** Far more than any round has moves, or any rule spec characters. */
  private static final int MAX_LENGTH = 2000;

  static MapEntry root(Map<?, ?> map) {
    return new MapEntry("", requireNonNull(map));
  }

  boolean isPresent() {
    return value != null;
  }

  Map<?, ?> map() {
    if (value instanceof Map<?, ?> map) {
      return map;
    }
    throw expected("a map");
  }

  MapEntry get(String key) {
    return new MapEntry(path.isEmpty() ? key : path + "." + key, map().get(key));
  }

  List<MapEntry> list() {
    if (!(value instanceof List<?> list) || list.size() > MAX_LENGTH) {
      throw expected("a list of at most " + MAX_LENGTH + " items");
    }
    List<MapEntry> entries = new ArrayList<>(list.size());
    for (Object item : list) {
      entries.add(new MapEntry(path + "[" + entries.size() + "]", item));
    }
    return entries;
  }

  <T> List<T> list(Function<MapEntry, T> reader) {
    return list().stream().map(reader).collect(toImmutableList());
  }

  /** A whole number of any type, from 0 up to a most. */
  int number(int most) {
    if (value instanceof Number number) {
      double exact = number.doubleValue();
      if (exact >= 0 && exact <= most && exact == Math.rint(exact)) {
        return (int) exact;
      }
    }
    throw expected("a whole number from 0" + (most == Integer.MAX_VALUE ? "" : " to " + most));
  }

  int number() {
    return number(Integer.MAX_VALUE);
  }

  <T> T text(Function<String, T> parser) {
    if (value instanceof String text && text.length() <= MAX_LENGTH) {
      return blame(() -> parser.apply(text));
    }
    throw expected("a short text");
  }

  /** Does some work, and lays its refusal at this key. */
  @CanIgnoreReturnValue
  <T> T blame(Supplier<T> work) {
    try {
      return work.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(refusal(String.valueOf(e.getMessage())).getMessage(), e);
    }
  }

  void run(Runnable work) {
    blame(
        () -> {
          work.run();
          return this;
        });
  }

  IllegalArgumentException expected(String what) {
    return refusal(isPresent() ? "expected " + what + ", not " + describe() : "it is missing");
  }

  IllegalArgumentException refusal(String problem) {
    return new IllegalArgumentException("the view's key '" + path + "': " + problem);
  }

  private String describe() {
    if (value instanceof List<?> list) {
      return "a list of " + list.size();
    }
    if (value instanceof Number number) {
      double exact = number.doubleValue();
      return exact == (int) exact ? Integer.toString((int) exact) : Double.toString(exact);
    }
    if (value instanceof String || value instanceof Boolean) {
      return Messages.quote(value.toString());
    }
    return value instanceof Map ? "a map" : "a " + requireNonNull(value).getClass().getSimpleName();
  }
}
