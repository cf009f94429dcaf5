package games.domino.core;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.Scoring;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * One entry in the history of a round.
 *
 * @param seat the seat that moved
 * @param side the side that it plays for
 * @param move the move
 * @param drawnTile the tile that a draw took; in a view, present only for the viewer's own draws
 * @param breakdown all that it scored; the items of the mover's side add up to its {@link #points}
 * @param withheld the pass bonuses that it earned and did not get, since they never win a match
 */
@Immutable
@SuppressWarnings("Immutable") // The lists are copied.
public record PlayedMove(
    int seat,
    int side,
    Move move,
    Optional<Tile> drawnTile,
    List<ScoreItem> breakdown,
    List<ScoreItem> withheld) {
  /**
   * Copies the lists.
   *
   * @param seat the seat
   * @param side its side
   * @param move the move
   * @param drawnTile what a draw took
   * @param breakdown what it scored
   * @param withheld what it did not get
   */
  public PlayedMove {
    breakdown = ImmutableList.copyOf(breakdown);
    withheld = ImmutableList.copyOf(withheld);
  }

  static List<PlayedMove> history(Position last, IntPredicate showsDrawsOfSeat) {
    List<Position> path = last.path();
    return Numbered.list(path.size(), n -> leadingTo(path.get(n), showsDrawsOfSeat));
  }

  static PlayedMove leadingTo(Position after, IntPredicate showsDrawsOfSeat) {
    Position before = requireNonNull(after.previous());
    int seat = before.turn();
    Move move = Move.at(after.lastMove());
    boolean showsTile = move.isDraw() && showsDrawsOfSeat.test(seat);
    Optional<Tile> drawn = showsTile ? Optional.of(Tile.at(before.nextDraw())) : Optional.empty();
    Scoring scoring = after.variant().scoring();
    int side = after.variant().sideOf(seat);
    return new PlayedMove(seat, side, move, drawn, scoring.explain(after), scoring.withheld(after));
  }

  /** {@return what the move scored at once for the mover's side} */
  public int points() {
    int points = 0;
    for (ScoreItem item : breakdown) {
      points += item.side() == side ? item.points() : 0;
    }
    return points;
  }

  @Override
  public String toString() {
    return "seat "
        + seat
        + ": "
        + move
        + drawnTile.map(tile -> " " + tile).orElse("")
        + (points() == 0 ? "" : " scores " + points());
  }
}
