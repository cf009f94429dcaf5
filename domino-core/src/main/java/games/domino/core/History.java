package games.domino.core;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import games.domino.core.internal.Moves;
import games.domino.core.internal.Position;
import java.util.List;
import java.util.function.IntPredicate;

/** Reads the moves of a round off the chain of its positions. */
final class History {
  private History() {}

  /** The position after each move so far, oldest first. */
  static List<Position> positions(Position last) {
    ImmutableList.Builder<Position> newestFirst = ImmutableList.builderWithExpectedSize(32);
    for (Position at = last; at.previous() != null; at = at.previous()) {
      newestFirst.add(at);
    }
    return newestFirst.build().reverse();
  }

  static List<PlayedMove> of(Position last, IntPredicate showsDrawsOfSeat) {
    List<Position> positions = positions(last);
    ImmutableList.Builder<PlayedMove> history =
        ImmutableList.builderWithExpectedSize(positions.size());
    for (Position after : positions) {
      Position before = requireNonNull(after.previous());
      int seat = before.turn();
      int side = last.setup().variant().sideOf(seat);
      Tile drawn =
          after.lastMove() == Moves.DRAW && showsDrawsOfSeat.test(seat)
              ? Tile.at(last.setup().dealt().boneyardTile(before.drawn()))
              : null;
      int points = after.pointsInPlay(side) - before.pointsInPlay(side);
      history.add(new PlayedMove(seat, Move.at(after.lastMove()), drawn, points));
    }
    return history.build();
  }
}
