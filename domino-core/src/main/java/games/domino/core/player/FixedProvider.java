package games.domino.core.player;

import java.util.Map;

/** Provides a player that has no options and no state, so one instance serves every game. */
record FixedProvider(String name, String description, Player player) implements PlayerProvider {
  @Override
  public Player create(Map<String, String> options) {
    return player;
  }
}
