package games.domino.core;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.text.Words;
import java.util.Objects;

/**
 * One line of a breakdown: some points for a side, and why.
 *
 * @param side the side whose total it changes
 * @param reason why
 * @param points what it adds; never 0, and negative if it takes back part of an earlier item
 * @since 0.2.0
 */
@Immutable
public record ScoreItem(int side, ScoreReason reason, int points) {
  /** The same in every run, as that of an enum is not. */
  @Override
  public int hashCode() {
    return Objects.hash(side, reason.name(), points);
  }

  @Override
  public String toString() {
    return "side " + side + ": " + Words.spell(reason) + " " + points;
  }
}
