package games.domino.core.player;

import games.domino.core.PlayerView;
import games.domino.core.player.internal.montecarlo.Effort;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/**
 * Estimates each legal move's chance of winning, for hints. It samples the hidden tiles and plays
 * the round out after each move, so it sees nothing but the view. The chances are those between
 * equally strong sides.
 *
 * <p>A move that is sure to win the game comes first. The rest are ranked by {@link
 * MoveEstimate#matchChance}, since the move that most often wins a round may give away too many
 * points. Once the match is as good as decided, whatever the move, they are ranked by {@link
 * MoveEstimate#winChance}. A {@link Review} goes by the same measure.
 */
public final class Analysis {
  private Analysis() {}

  /**
   * {@return every legal move with its estimate, best first} It tries 1,500 deals, or 300 around an
   * engine, with double-twelve or with over four seats. The list is empty off turn and when the
   * round is over.
   *
   * @param view the view of the seat that wants advice
   * @param random the source of randomness; equal views and seeds give equal estimates
   */
  public static List<MoveEstimate> of(PlayerView view, RandomGenerator random) {
    return of(view, random, Effort.usualSamples(view.rules()));
  }

  /**
   * {@return every legal move with its estimate, best first} The list is empty off turn and when
   * the round is over.
   *
   * @param view the view of the seat that wants advice
   * @param random the source of randomness; equal views and seeds give equal estimates
   * @param samples how many deals to try, from 1 to 1,000,000
   * @throws IllegalArgumentException if the number of samples is out of range
   */
  public static List<MoveEstimate> of(PlayerView view, RandomGenerator random, int samples) {
    return of(view, random, samples, () -> false);
  }

  /**
   * {@return every legal move with its estimate, best first, from the deals tried before a stop} An
   * interrupt stops it too, and is left set. If no deal was tried, the moves come as {@code
   * tracker} rates them, and each but a sure win has an even share. The list is empty off turn and
   * when the round is over.
   *
   * @param view the view of the seat that wants advice
   * @param random the source of randomness
   * @param samples the most deals to try, from 1 to 1,000,000
   * @param stop whether to answer now, such as a test of a deadline; the calling thread asks it
   *     before each deal, so it should be quick
   * @throws IllegalArgumentException if the number of samples is out of range
   * @since 0.2.0
   */
  public static List<MoveEstimate> of(
      PlayerView view, RandomGenerator random, int samples, BooleanSupplier stop) {
    Effort effort = new Effort(samples, stop);
    if (view.legalMoves().isEmpty()) {
      return List.of();
    }
    return new MoveEstimator(view, random, effort).hint();
  }
}
