package games.domino.sim.pool;

import games.domino.sim.pool.Roster.Arrangement;
import games.domino.sim.results.Scorecard;
import java.util.Arrays;

/**
 * What a pool needs of a row.
 *
 * @param number its {@code game}, which tells games apart only within one run
 * @param card only the figures that a tally reads can be relied on
 * @param fingerprint a hash of the card's other figures
 */
record PooledGame(
    long seed,
    long deal,
    long number,
    long stream,
    Arrangement seating,
    Scorecard card,
    int fingerprint,
    String file,
    long line) {

  boolean endedAs(PooledGame other) {
    return fingerprint == other.fingerprint
        && card.leader() == other.card.leader()
        && card.ending() == other.card.ending()
        && card.winnerSide() == other.card.winnerSide()
        && card.forfeitSide() == other.card.forfeitSide()
        && Arrays.equals(card.points(), other.card.points());
  }

  boolean isOnDealOf(PooledGame other) {
    return seed == other.seed && deal == other.deal;
  }

  String dealInWords() {
    return "deal " + deal + " of seed " + seed;
  }

  String place() {
    return file + " line " + line;
  }
}
