package games.domino.core;

import static java.util.Objects.requireNonNull;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.Scoring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Reads the moves of a round off the chain of its positions. */
final class History {
  private History() {}

  /** The moves that put the tiles on the table, those of an arranged line first. */
  static List<Move> placements(Position position) {
    List<Move> placements = new ArrayList<>();
    position.setup().start().laid().forEach(move -> placements.add(Move.at(move)));
    for (Position after : position.path()) {
      if (Moves.placesTile(after.lastMove())) {
        placements.add(Move.at(after.lastMove()));
      }
    }
    return placements;
  }

  /** The tiles of the {@link #placements}. */
  static List<Tile> tiles(Position position) {
    List<Move> placements = placements(position);
    return Numbered.list(placements.size(), n -> placements.get(n).tile().orElseThrow());
  }

  static List<PlayedMove> of(Position last, IntPredicate showsDrawsOfSeat) {
    List<Position> positions = last.path();
    return Numbered.list(positions.size(), n -> moveTo(positions.get(n), showsDrawsOfSeat));
  }

  /** The move that led to a position. */
  static PlayedMove moveTo(Position after, IntPredicate showsDrawsOfSeat) {
    Position before = requireNonNull(after.previous());
    int seat = before.turn();
    Optional<Tile> drawn =
        after.lastMove() == Moves.DRAW && showsDrawsOfSeat.test(seat)
            ? Optional.of(Tile.at(after.setup().dealt().boneyardTile(before.drawn())))
            : Optional.empty();
    Scoring scoring = after.variant().scoring();
    int side = after.variant().sideOf(seat);
    Move move = Move.at(after.lastMove());
    return new PlayedMove(seat, side, move, drawn, scoring.explain(after), scoring.withheld(after));
  }
}
