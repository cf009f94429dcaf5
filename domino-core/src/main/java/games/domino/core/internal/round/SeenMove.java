package games.domino.core.internal.round;

/**
 * A move as one seat saw it.
 *
 * @param drawnTile what a draw took if that seat may know it, and else {@code Tiles.NONE}
 */
public record SeenMove(int seat, int move, int drawnTile) {}
