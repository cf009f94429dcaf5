package games.domino.core.formats;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Maps as a JSON library would hand them over. */
final class PlainData {
  private PlainData() {}

  /** A copy that can be changed, with every number of another type. */
  static Map<String, Object> copy(Map<?, ?> map, IntFunction<Number> numbers) {
    Map<String, Object> copy = new LinkedHashMap<>();
    map.forEach((key, value) -> copy.put((String) key, copyOfValue(value, numbers)));
    return copy;
  }

  private static Object copyOfValue(Object value, IntFunction<Number> numbers) {
    if (value instanceof Map<?, ?> map) {
      return copy(map, numbers);
    }
    if (value instanceof List<?> list) {
      return new ArrayList<>(list.stream().map(item -> copyOfValue(item, numbers)).toList());
    }
    return value instanceof Integer number ? numbers.apply(number) : value;
  }

  /** Every value by its path, such as {@code history[0].seat}; a list or map stands as its kind. */
  static Map<String, Object> byPath(Map<?, ?> map) {
    Map<String, Object> values = new LinkedHashMap<>();
    map.forEach((key, value) -> collect(key.toString(), value, values));
    return values;
  }

  private static void collect(String path, Object value, Map<String, Object> values) {
    if (value instanceof Map<?, ?> map) {
      values.put(path, "a map");
      map.forEach((key, item) -> collect(path + "." + key, item, values));
    } else if (value instanceof List<?> list) {
      values.put(path, "a list of " + list.size());
      for (int n = 0; n < list.size(); n++) {
        collect(path + "[" + n + "]", list.get(n), values);
      }
    } else if (value != null) {
      values.put(path, value instanceof Number number ? (Object) number.doubleValue() : value);
    }
  }

  /** Puts a value at a path of a {@link #copy}, or with null takes out what is there. */
  @SuppressWarnings("unchecked")
  static void set(Map<String, Object> map, String path, Object value) {
    List<String> keys = Splitter.onPattern("[.\\[\\]]").omitEmptyStrings().splitToList(path);
    Object at = map;
    for (String key : keys.subList(0, keys.size() - 1)) {
      at = at instanceof List<?> list ? list.get(Integer.parseInt(key)) : ((Map<?, ?>) at).get(key);
    }
    String key = Iterables.getLast(keys);
    if (at instanceof Map) {
      ((Map<String, Object>) at).compute(key, (same, old) -> value);
    } else if (value == null) {
      ((List<Object>) at).remove(Integer.parseInt(key));
    } else {
      ((List<Object>) at).set(Integer.parseInt(key), value);
    }
  }

  /** Reads the JSON of a view, with every number as a double. */
  static Map<?, ?> parse(String json) throws IOException {
    StreamTokenizer tokens = new StreamTokenizer(new StringReader(json));
    tokens.whitespaceChars(',', ',');
    tokens.whitespaceChars(':', ':');
    tokens.nextToken();
    return (Map<?, ?>) read(tokens);
  }

  private static Object read(StreamTokenizer tokens) throws IOException {
    if (tokens.ttype == '{') {
      Map<String, Object> map = new LinkedHashMap<>();
      while (tokens.nextToken() == '"') {
        String key = tokens.sval;
        tokens.nextToken();
        map.put(key, read(tokens));
      }
      return map;
    }
    if (tokens.ttype == '[') {
      List<Object> list = new ArrayList<>();
      while (tokens.nextToken() != ']' && tokens.ttype != StreamTokenizer.TT_EOF) {
        list.add(read(tokens));
      }
      return list;
    }
    return tokens.ttype == '"' ? tokens.sval : (Object) tokens.nval;
  }
}
