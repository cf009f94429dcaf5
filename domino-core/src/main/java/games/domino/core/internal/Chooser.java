package games.domino.core.internal;

import java.util.random.RandomGenerator;

/**
 * Who chooses for a seat in a playout, and with which generator. Choosers form a ring in the order
 * of play, since following a link costs a move less than looking up its seat.
 */
public final class Chooser {
  final int seat;
  private final Strategy strategy;
  private final RandomGenerator random;
  private Chooser next;

  /** The seat's tiles during a {@link Sprint}. */
  long hand;

  /** The first of a ring, to which every other seat must be added. */
  public Chooser(int seat, Strategy strategy, RandomGenerator random) {
    this.seat = seat;
    this.strategy = strategy;
    this.random = random;
    next = this;
  }

  /** Puts a chooser into the ring after this one, and returns it. */
  public Chooser add(int itsSeat, Strategy itsStrategy, RandomGenerator itsRandom) {
    Chooser added = new Chooser(itsSeat, itsStrategy, itsRandom);
    added.next = next;
    next = added;
    return added;
  }

  Chooser next() {
    return next;
  }

  int choose(Position position) {
    return strategy.choose(new Observation(position, seat), random);
  }

  boolean allHaveReflexes() {
    boolean all = strategy instanceof Reflex;
    for (Chooser other = next; other != this; other = other.next) {
      all &= other.strategy instanceof Reflex;
    }
    return all;
  }

  int pick(LegalMoves moves) {
    return ((Reflex) strategy).pick(moves, random);
  }
}
