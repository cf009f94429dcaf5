package games.domino.core.player;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.internal.montecarlo.Effort;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.random.RandomGenerator;

/**
 * One choice in a {@link Review}: the move that was made, beside the best one.
 *
 * @param view what the seat knew as it chose
 * @param played the move that was made, with its estimate
 * @param best the move with the best {@link #chance}; {@code played} if none had a better
 * @param standardError that of the {@link #cost}. Both moves were tried in the same deals, so it
 *     does not follow from their own errors.
 * @param isMistake whether the move was shown to cost more than a hint's noise could hide
 * @param isGood whether it was shown to cost less than that, and less than 0.04. A move that is
 *     neither good nor a mistake was too close to call.
 * @param isForMatch whether it was judged by the chance for the match. If not, the game is one
 *     round or the match was as good as decided, and the chance for the round counted.
 * @since 0.2.0
 */
@Immutable
public record ReviewedMove(
    PlayerView view,
    MoveEstimate played,
    MoveEstimate best,
    double standardError,
    boolean isMistake,
    boolean isGood,
    boolean isForMatch) {
  /**
   * {@return one move, judged as in a review} It suits feedback after each move.
   *
   * @param view what the seat knew as it chose
   * @param move one of the view's legal moves
   * @param random the source of randomness; equal views and seeds give equal verdicts
   * @throws IllegalArgumentException if the move is not legal
   * @throws CancellationException if the thread is interrupted, which it stays
   * @since 0.3.0
   */
  public static ReviewedMove of(PlayerView view, Move move, RandomGenerator random) {
    checkArgument(view.legalMoves().contains(move), "%s is not a legal move", move);
    Effort effort = new Effort(Effort.usualSamples(view.rules()), () -> false);
    ReviewedMove judged = new MoveJudge(view, random, effort).judge(move);
    if (judged == null) {
      throw new CancellationException("the review was interrupted");
    }
    return judged;
  }

  /** {@return the move's place in the round's history, from 0, among the moves of all seats} */
  public int index() {
    return view.history().size();
  }

  /**
   * {@return the chance by which this choice was judged: for the match, or for the round}
   *
   * @param estimate {@link #played} or {@link #best}
   * @since 0.3.0
   */
  public double chance(MoveEstimate estimate) {
    return isForMatch ? estimate.matchChance() : estimate.winChance();
  }

  /** {@return how much of the {@link #chance} the move gave up, from 0 to 1} */
  public double cost() {
    return chance(best) - chance(played);
  }

  /** {@return a line for people, which counts the moves from 1} */
  @Override
  public String toString() {
    String start = "move " + (index() + 1) + ": " + played.move();
    return isMistake()
        ? String.format(
            Locale.ROOT, "%s cost %.1f%%; %s was better", start, 100 * cost(), best.move())
        : start;
  }
}
