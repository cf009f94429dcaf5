package games.domino.core.internal.round;

import java.util.random.RandomGenerator;

/**
 * Who chooses for a seat in a playout, and with which generator. The seats form a ring in the order
 * of play, since following a link costs a move less than looking up its seat.
 */
public final class PlayoutSeat {
  final int seat;
  private final Strategy strategy;
  private final RandomGenerator random;
  private PlayoutSeat next;

  /** The seat's tiles during a {@link Sprint}. */
  long hand;

  /** The first of a ring, to which every other seat must be added. */
  public PlayoutSeat(int seat, Strategy strategy, RandomGenerator random) {
    this.seat = seat;
    this.strategy = strategy;
    this.random = random;
    next = this;
  }

  /** Puts a seat into the ring after this one, and returns it. */
  public PlayoutSeat add(int itsSeat, Strategy itsStrategy, RandomGenerator itsRandom) {
    PlayoutSeat added = new PlayoutSeat(itsSeat, itsStrategy, itsRandom);
    added.next = next;
    next = added;
    return added;
  }

  PlayoutSeat next() {
    return next;
  }

  int choose(Position position) {
    return strategy.choose(new Observation(position, seat), random);
  }

  boolean allAreSimple() {
    boolean all = strategy instanceof SimpleStrategy;
    for (PlayoutSeat other = next; other != this; other = other.next) {
      all &= other.strategy instanceof SimpleStrategy;
    }
    return all;
  }

  int pick(LegalMoves moves) {
    return ((SimpleStrategy) strategy).pick(moves, random);
  }
}
