package games.domino.core.player;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.PlayerView;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One choice in a {@link Review}: the move that was made, beside the best one for the match.
 *
 * @since 0.2.0
 */
@Immutable
public final class ReviewedMove {
  private final PlayerView view;
  private final MoveEstimate played;
  private final MoveEstimate best;
  private final double standardError;
  private final boolean mistake;

  ReviewedMove(
      PlayerView view,
      MoveEstimate played,
      MoveEstimate best,
      double standardError,
      boolean mistake) {
    this.view = view;
    this.played = played;
    this.best = best;
    this.standardError = standardError;
    this.mistake = mistake;
  }

  /** {@return the move's place in the round's history, from 0, among the moves of all seats} */
  public int index() {
    return view.history().size();
  }

  /** {@return what the seat knew as it chose} */
  public PlayerView view() {
    return view;
  }

  /** {@return the move that was made, with its estimate} */
  public MoveEstimate played() {
    return played;
  }

  /** {@return the move with the best chance for the match; {@link #played} if none had a better} */
  public MoveEstimate best() {
    return best;
  }

  /** {@return how much {@link MoveEstimate#matchChance} the move gave up, from 0 to 1} */
  public double cost() {
    return best.matchChance() - played.matchChance();
  }

  /**
   * {@return the standard error of the {@link #cost}} Both moves were tried in the same deals, so
   * it does not follow from their own errors.
   */
  public double standardError() {
    return standardError;
  }

  /**
   * {@return whether the cost is more than noise} Today it must be over three standard errors, and
   * hold up in fresh deals against opponents of unknown strength.
   */
  public boolean isMistake() {
    return mistake;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ReviewedMove that
        && view.equals(that.view)
        && played.equals(that.played)
        && best.equals(that.best)
        && Double.compare(standardError, that.standardError) == 0
        && mistake == that.mistake;
  }

  @Override
  public int hashCode() {
    return Objects.hash(view, played, best, standardError, mistake);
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
