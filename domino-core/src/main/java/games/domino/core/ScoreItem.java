package games.domino.core;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.text.Words;
import java.util.Objects;

/**
 * One line of a breakdown: some points for a side, and why.
 *
 * @param side the side whose total it changes
 * @param reason why
 * @param points what it adds; never 0, and negative if it takes points away
 * @param label a house rule's own words for why; empty for the other reasons
 * @since 0.2.0
 */
@Immutable
public record ScoreItem(int side, ScoreReason reason, int points, String label) {
  /**
   * Makes an item of the built-in scoring, which has no label.
   *
   * @param side the side
   * @param reason why
   * @param points what it adds
   */
  public ScoreItem(int side, ScoreReason reason, int points) {
    this(side, reason, points, "");
  }

  /** The same in every run, as that of an enum is not. */
  @Override
  public int hashCode() {
    return Objects.hash(side, reason.name(), points, label);
  }

  @Override
  public String toString() {
    return "side " + side + ": " + (label.isEmpty() ? Words.spell(reason) : label) + " " + points;
  }
}
