package games.domino.core.internal.text;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The {@code name[:key=value,...]} syntax of rules and players. Name and keys are lower case. */
public record Spec(String name, ImmutableMap<String, String> options) {

  public static Spec parse(String text) {
    List<String> parts = Splitter.on(':').limit(2).trimResults().splitToList(text);
    Map<String, String> options = new LinkedHashMap<>();
    if (parts.size() == 2) {
      for (String option : Splitter.on(',').trimResults().split(parts.get(1))) {
        List<String> pair = Splitter.on('=').limit(2).trimResults().splitToList(option);
        if (pair.size() < 2) {
          throw new IllegalArgumentException(
              "expected key=value, not " + Messages.quote(option) + ", in " + Messages.quote(text));
        }
        String key = Ascii.toLowerCase(pair.get(0));
        if (options.put(key, pair.get(1)) != null) {
          throw new IllegalArgumentException(
              "option " + Messages.quote(key) + " is repeated in " + Messages.quote(text));
        }
      }
    }
    return new Spec(Ascii.toLowerCase(parts.get(0)), ImmutableMap.copyOf(options));
  }

  @Override
  public String toString() {
    return options.isEmpty()
        ? name
        : name + ":" + Joiner.on(',').withKeyValueSeparator('=').join(options);
  }
}
