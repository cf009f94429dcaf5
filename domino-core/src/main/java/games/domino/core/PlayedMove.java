package games.domino.core;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.util.List;
import java.util.Optional;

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
