package games.domino.sim.results;

/**
 * Who sits where in one game. Nobody may change the arrays.
 *
 * @param entrants the entrant on each side
 * @param members who plays at each seat, as numbered in a {@link Lineup}
 * @param rotation by how many seats all have moved on, or {@link Row#NO_ROTATION}
 */
@SuppressWarnings("ArrayRecordComponent") // They are read for each game, and never compared.
public record Seating(int[] entrants, int[] members, int rotation) {}
