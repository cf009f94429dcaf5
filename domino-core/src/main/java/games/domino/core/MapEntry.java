package games.domino.core;

import static java.util.Objects.requireNonNull;

import games.domino.core.internal.text.Messages;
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
 * @param parent null for the whole map
 * @param key a map's key, or a list's index
 * @param value null if the key is missing
 */
record MapEntry(@Nullable MapEntry parent, Object key, @Nullable Object value) {
  /** Far more than any round has moves, or any rule spec characters. */
  private static final int MAX_LENGTH = 2000;

  static MapEntry root(Map<?, ?> map) {
    return new MapEntry(null, "", requireNonNull(map));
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

  MapEntry get(Object name) {
    return new MapEntry(this, name, map().get(name));
  }

  <T> List<T> list(Function<MapEntry, T> reader) {
    return list(items().size(), reader);
  }

  <T> List<T> list(int size, Function<MapEntry, T> reader) {
    List<?> items = items(size);
    List<T> read = new ArrayList<>(size);
    for (Object item : items) {
      read.add(reader.apply(new MapEntry(this, read.size(), item)));
    }
    return read;
  }

  List<?> items(int size) {
    if (items().size() != size) {
      throw expected("a list of " + size);
    }
    return items();
  }

  private List<?> items() {
    if (value instanceof List<?> list && list.size() <= MAX_LENGTH) {
      return list;
    }
    throw expected("a list of at most " + MAX_LENGTH + " items");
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
  <T> T blame(Supplier<T> work) {
    try {
      return work.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(refusal(String.valueOf(e.getMessage())).getMessage(), e);
    }
  }

  IllegalArgumentException expected(String what) {
    return refusal(isPresent() ? "expected " + what + ", not " + describe() : "it is missing");
  }

  IllegalArgumentException refusal(String problem) {
    return new IllegalArgumentException("the view's key '" + path() + "': " + problem);
  }

  /** Spelled out only for a refusal, since a map has hundreds of entries. */
  private String path() {
    String above = parent == null ? "" : parent.path();
    if (key instanceof Integer) {
      return above + "[" + key + "]";
    }
    return above.isEmpty() ? key.toString() : above + "." + key;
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
