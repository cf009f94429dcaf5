package games.domino.core.player;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.internal.Access;
import games.domino.core.player.internal.Prospect;
import java.util.Comparator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A legal move, and how well {@link Analysis} expects it to turn out. */
@Immutable
public final class MoveEstimate {
  /**
   * Ranks estimates by {@link #matchChance}, highest first, as {@link Analysis} lists them.
   *
   * @since 0.2.0
   */
  public static final Comparator<MoveEstimate> BEST_FOR_MATCH =
      Comparator.comparingDouble(MoveEstimate::matchChance).reversed();

  private final Prospect prospect;

  MoveEstimate(Prospect prospect) {
    this.prospect = prospect;
  }

  /** {@return the move} */
  public Move move() {
    return Access.get().move(prospect.move());
  }

  /** {@return the chance, from 0 to 1, that the mover's side wins this round; a tie counts half} */
  public double winChance() {
    return prospect.round();
  }

  /**
   * {@return the chance, from 0 to 1, that the mover's side wins the match} It counts points,
   * bonuses and penalties, and takes the sides as equally strong in later rounds. For a round on
   * its own it is {@link #winChance}.
   *
   * @since 0.2.0
   */
  public double matchChance() {
    return prospect.game();
  }

  /**
   * {@return the standard error of {@link #matchChance}, which is 0 for a sure win} It tells how
   * much other samples would change the figure, and not how the players differ from those assumed.
   *
   * @since 0.2.0
   */
  public double standardError() {
    return prospect.error();
  }

  /**
   * {@return the points that the mover's side can expect from this whole round} As in {@link
   * Outcome#points}, they include those scored so far, and under penalties fewer are better.
   *
   * @since 0.2.0
   */
  public double expectedPoints() {
    return prospect.points();
  }

  /**
   * {@return by how many of this round's points the mover's side can expect to beat the best other
   * side} Positive is good, under penalties too.
   *
   * @since 0.2.0
   */
  public double expectedMargin() {
    return prospect.margin();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MoveEstimate that && prospect.equals(that.prospect);
  }

  @Override
  public int hashCode() {
    return prospect.hashCode();
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s %.1f%%", move(), 100 * matchChance());
  }
}
