package games.domino.sim.internal.schedule;

/**
 * Who sits where in one game. Nobody may change the arrays.
 *
 * @param entrants the entrant on each side
 * @param members who plays at each seat, as numbered in a {@link Lineup}
 * @param rotation by how many seats partners have moved on, or {@link #NO_ROTATION}
 */
@SuppressWarnings("ArrayRecordComponent") // They are read for each game, and never compared.
public record Seating(int[] entrants, int[] members, int rotation) {
  public static final int NO_ROTATION = -1;

  /** How many games partners play on a deal. */
  public static final int ROTATIONS = 4;
}
