package games.domino.core.player;

import java.util.Map;

/**
 * Gives a player a name and options, so that a spec such as {@code mybot:depth=3} can ask for it.
 * Providers are found by {@link java.util.ServiceLoader}.
 */
public interface PlayerProvider {
  /**
   * {@return the name: letters, digits, {@code -}, {@code _} and {@code .}, starting with a letter}
   */
  String name();

  /** {@return one line on how the player plays} */
  default String description() {
    return "";
  }

  /** {@return the key of every option that a spec may set, in lower case, with its default} */
  default Map<String, String> options() {
    return Map.of();
  }

  /**
   * {@return a player for one seat in one game} Several threads may call this at once.
   *
   * @param options every key of {@link #options}, with the spec's value or else the default
   * @throws IllegalArgumentException if a value is not acceptable
   */
  Player create(Map<String, String> options);
}
