package games.domino.core.internal;

/**
 * A move as one seat saw it.
 *
 * @param drawnTile what a draw took if that seat may know it, and else {@link Tiles#NONE}
 */
public record SeenMove(int seat, int move, int drawnTile) {}
