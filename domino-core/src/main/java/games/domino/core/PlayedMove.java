package games.domino.core;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One entry in the history of a round. */
@Immutable
public final class PlayedMove {
  private final int seat;
  private final Move move;
  private final @Nullable Tile drawnTile;
  private final ImmutableList<ScoreItem> breakdown;

  PlayedMove(int seat, Move move, @Nullable Tile drawnTile, ImmutableList<ScoreItem> breakdown) {
    this.seat = seat;
    this.move = move;
    this.drawnTile = drawnTile;
    this.breakdown = breakdown;
  }

  /** {@return the seat that moved} */
  public int seat() {
    return seat;
  }

  /** {@return the move} */
  public Move move() {
    return move;
  }

  /** {@return the tile that a draw took; in a view, present only for the viewer's own draws} */
  public Optional<Tile> drawnTile() {
    return Optional.ofNullable(drawnTile);
  }

  /** {@return what the move scored at once} */
  public int points() {
    int points = 0;
    for (ScoreItem item : breakdown) {
      points += item.points();
    }
    return points;
  }

  /**
   * {@return the reasons for its {@link #points}, which add up to them}
   *
   * @since 0.2.0
   */
  public List<ScoreItem> breakdown() {
    return breakdown;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayedMove that
        && seat == that.seat
        && move.equals(that.move)
        && Objects.equals(drawnTile, that.drawnTile)
        && breakdown.equals(that.breakdown);
  }

  @Override
  public int hashCode() {
    return Objects.hash(seat, move, drawnTile, points());
  }

  @Override
  public String toString() {
    return "seat "
        + seat
        + ": "
        + move
        + (drawnTile == null ? "" : " " + drawnTile)
        + (points() == 0 ? "" : " scores " + points());
  }
}
