package games.domino.core.player;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.Function;

/** Provides one of the library's own players. The factory looks up the value of each option. */
record BuiltInProvider(
    String name,
    String description,
    Map<String, String> options,
    Function<Function<String, String>, Player> factory)
    implements PlayerProvider {

  /** A player that has no options and no state, so one instance serves every game. */
  BuiltInProvider(String name, String description, Player player) {
    this(name, description, Map.of(), option -> player);
  }

  @Override
  public Player create(Map<String, String> chosen) {
    return factory.apply(key -> requireNonNull(chosen.get(key), key));
  }
}
