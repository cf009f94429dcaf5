package games.domino.sim.env;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import java.util.Arrays;

/**
 * Who made which move in a round, as everyone saw it. An episode adds to one as it goes, since
 * asking each view for its whole history would cost as much as all the rest of an observation.
 */
final class MoveLog {
  private byte[] seats = new byte[40];
  private Move[] moves = new Move[seats.length];
  private int size;

  static MoveLog of(PlayerView view) {
    MoveLog log = new MoveLog();
    view.history().forEach(played -> log.add(played.seat(), played.move()));
    return log;
  }

  void add(int seat, Move move) {
    if (size == moves.length) {
      seats = Arrays.copyOf(seats, 2 * size);
      moves = Arrays.copyOf(moves, 2 * size);
    }
    seats[size] = (byte) seat;
    moves[size++] = move;
  }

  void clear() {
    size = 0;
  }

  int size() {
    return size;
  }

  int seat(int n) {
    return seats[n];
  }

  Move move(int n) {
    return moves[n];
  }
}
