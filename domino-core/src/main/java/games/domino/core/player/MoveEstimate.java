package games.domino.core.player;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.Move;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A legal move, and how well {@link Analysis} expects it to turn out. */
@Immutable
public final class MoveEstimate {
  private final Move move;
  private final double winChance;

  MoveEstimate(Move move, double winChance) {
    this.move = move;
    this.winChance = winChance;
  }

  /** {@return the move} */
  public Move move() {
    return move;
  }

  /** {@return the chance, from 0 to 1, that the mover's side wins this round; a tie counts half} */
  public double winChance() {
    return winChance;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MoveEstimate that
        && move.equals(that.move)
        && Double.compare(winChance, that.winChance) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(move, winChance);
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s %.1f%%", move, 100 * winChance);
  }
}
