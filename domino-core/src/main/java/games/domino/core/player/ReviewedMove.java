package games.domino.core.player;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.PlayerView;
import java.util.Locale;

/**
 * One choice in a {@link Review}: the move that was made, beside the best one for the match.
 *
 * @param view what the seat knew as it chose
 * @param played the move that was made, with its estimate
 * @param best the move with the best chance for the match; {@code played} if none had a better
 * @param standardError that of the {@link #cost}. Both moves were tried in the same deals, so it
 *     does not follow from their own errors.
 * @param isMistake whether the cost is more than noise. Today it must be over three standard
 *     errors, and hold up in fresh deals against opponents of unknown strength.
 * @since 0.2.0
 */
@Immutable
public record ReviewedMove(
    PlayerView view,
    MoveEstimate played,
    MoveEstimate best,
    double standardError,
    boolean isMistake) {
  /** {@return the move's place in the round's history, from 0, among the moves of all seats} */
  public int index() {
    return view.history().size();
  }

  /** {@return how much {@link MoveEstimate#matchChance} the move gave up, from 0 to 1} */
  public double cost() {
    return best.matchChance() - played.matchChance();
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
