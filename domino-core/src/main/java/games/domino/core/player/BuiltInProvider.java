package games.domino.core.player;

import static java.util.Objects.requireNonNull;

import games.domino.core.internal.text.Range;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Provides one of the library's own players. */
record BuiltInProvider(
    String name,
    String description,
    Map<String, String> options,
    Function<Map<String, String>, Player> factory)
    implements PlayerProvider {

  /** A player that has no options and no state, so one instance serves every game. */
  static PlayerProvider of(String name, String description, Player player) {
    return new BuiltInProvider(name, description, Map.of(), options -> player);
  }

  /** A player with one option, which is a whole number. */
  static PlayerProvider of(
      String name,
      String description,
      String key,
      int usual,
      Range range,
      IntFunction<Player> factory) {
    return new BuiltInProvider(
        name,
        description,
        Map.of(key, Integer.toString(usual)),
        options -> factory.apply(range.parse(requireNonNull(options.get(key), key))));
  }

  @Override
  public Player create(Map<String, String> chosen) {
    return factory.apply(chosen);
  }
}
