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
  private final double matchChance;

  MoveEstimate(Move move, double winChance, double matchChance) {
    this.move = move;
    this.winChance = winChance;
    this.matchChance = matchChance;
  }

  /** {@return the move} */
  public Move move() {
    return move;
  }

  /** {@return the chance, from 0 to 1, that the mover's side wins this round; a tie counts half} */
  public double winChance() {
    return winChance;
  }

  /**
   * {@return a rough chance, from 0 to 1, that the mover's side wins the match} It counts points,
   * bonuses and penalties, and takes the sides as equally strong in later rounds. For a round on
   * its own it is {@link #winChance}.
   *
   * @since 0.2.0
   */
  public double matchChance() {
    return matchChance;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MoveEstimate that
        && move.equals(that.move)
        && Double.compare(winChance, that.winChance) == 0
        && Double.compare(matchChance, that.matchChance) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(move, winChance, matchChance);
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s %.1f%%", move, 100 * winChance);
  }
}
