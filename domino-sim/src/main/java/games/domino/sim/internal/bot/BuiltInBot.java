package games.domino.sim.internal.bot;

import games.domino.core.player.Player;

/** One of the library's own players. It keeps no state, and is neither guarded nor timed. */
public record BuiltInBot(Player player, String version) implements Bot, BotSession {
  @Override
  public Origin origin() {
    return Origin.BUILT_IN;
  }

  @Override
  public Entry enter(BotResources resources, BotLog log) {
    return new Entry(version, seat -> this);
  }

  @Override
  public Player startGame(long game) {
    return player;
  }
}
