package games.domino.core;

import com.google.errorprone.annotations.Immutable;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One entry in the history of a round. */
@Immutable
public final class PlayedMove {
  private final int seat;
  private final Move move;
  private final @Nullable Tile drawnTile;
  private final int points;

  PlayedMove(int seat, Move move, @Nullable Tile drawnTile, int points) {
    this.seat = seat;
    this.move = move;
    this.drawnTile = drawnTile;
    this.points = points;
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

  /** {@return what the move scored at once under the fives rule, else 0} */
  public int points() {
    return points;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayedMove that
        && seat == that.seat
        && move.equals(that.move)
        && Objects.equals(drawnTile, that.drawnTile)
        && points == that.points;
  }

  @Override
  public int hashCode() {
    return Objects.hash(seat, move, drawnTile, points);
  }

  @Override
  public String toString() {
    return "seat "
        + seat
        + ": "
        + move
        + (drawnTile == null ? "" : " " + drawnTile)
        + (points == 0 ? "" : " scores " + points);
  }
}
