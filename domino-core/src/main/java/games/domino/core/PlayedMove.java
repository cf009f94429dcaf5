package games.domino.core;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.util.List;
import java.util.Optional;

/**
 * One entry in the history of a round.
 *
 * @param seat the seat that moved
 * @param move the move
 * @param drawnTile the tile that a draw took; in a view, present only for the viewer's own draws
 * @param breakdown the reasons for its {@link #points}, which add up to them
 */
@Immutable
@SuppressWarnings("Immutable") // The list is copied.
public record PlayedMove(int seat, Move move, Optional<Tile> drawnTile, List<ScoreItem> breakdown) {
  /**
   * Copies the breakdown.
   *
   * @param seat the seat
   * @param move the move
   * @param drawnTile what a draw took
   * @param breakdown what it scored
   */
  public PlayedMove {
    breakdown = ImmutableList.copyOf(breakdown);
  }

  /** {@return what the move scored at once} */
  public int points() {
    int points = 0;
    for (ScoreItem item : breakdown) {
      points += item.points();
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
