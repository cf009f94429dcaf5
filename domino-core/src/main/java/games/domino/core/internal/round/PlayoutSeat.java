package games.domino.core.internal.round;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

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

  private PlayoutSeat(int seat, Strategy strategy, RandomGenerator random) {
    this.seat = seat;
    this.strategy = strategy;
    this.random = random;
    next = this;
  }

  /** The seat on turn, in a ring of all; null unless every seat's player is a {@link Strategy}. */
  public static @Nullable PlayoutSeat ring(
      Position from, List<?> players, List<? extends RandomGenerator> randoms) {
    int turn = from.turn();
    if (!(players.get(turn) instanceof Strategy first)) {
      return null;
    }
    PlayoutSeat onTurn = new PlayoutSeat(turn, first, randoms.get(turn));
    Variant variant = from.variant();
    for (int seat = variant.seatBefore(turn); seat != turn; seat = variant.seatBefore(seat)) {
      if (!(players.get(seat) instanceof Strategy strategy)) {
        return null;
      }
      PlayoutSeat added = new PlayoutSeat(seat, strategy, randoms.get(seat));
      added.next = onTurn.next;
      onTurn.next = added;
    }
    return onTurn;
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
