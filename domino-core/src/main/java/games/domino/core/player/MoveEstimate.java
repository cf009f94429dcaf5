package games.domino.core.player;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.Move;
import games.domino.core.Outcome;
import java.util.Comparator;
import java.util.Locale;

/**
 * A legal move, and how well {@link Analysis} expects it to turn out for the mover's side.
 *
 * @param move the move
 * @param winChance the chance, from 0 to 1, of winning this round; a tie counts half
 * @param matchChance the chance, from 0 to 1, of winning the match. It counts points, bonuses and
 *     penalties, and takes the sides as equally strong in later rounds. For a round on its own it
 *     is {@code winChance}.
 * @param standardError that of {@code matchChance}, which is 0 for a sure win. It tells how much
 *     other samples would change the figure, and not how the players differ from those assumed.
 * @param expectedPoints the points to expect from this whole round. As in {@link Outcome#points},
 *     they include those scored so far, and under penalties fewer are better.
 * @param expectedMargin by how many of this round's points the side can expect to beat the best
 *     other side. Positive is good, under penalties too.
 */
@Immutable
public record MoveEstimate(
    Move move,
    double winChance,
    double matchChance,
    double standardError,
    double expectedPoints,
    double expectedMargin) {
  /**
   * Ranks estimates by {@link #matchChance}, highest first, as {@link Analysis} lists them.
   *
   * @since 0.2.0
   */
  public static final Comparator<MoveEstimate> BEST_FOR_MATCH =
      Comparator.comparingDouble(MoveEstimate::matchChance).reversed();

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s %.1f%%", move(), 100 * matchChance());
  }
}
