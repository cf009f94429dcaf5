package games.domino.core;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One line of a breakdown: some points for a side, and why.
 *
 * @since 0.2.0
 */
@Immutable
public final class ScoreItem {
  private final int side;
  private final ScoreReason reason;
  private final int points;

  ScoreItem(int side, ScoreReason reason, int points) {
    this.side = side;
    this.reason = reason;
    this.points = points;
  }

  /** {@return the side whose total it changes} */
  public int side() {
    return side;
  }

  /** {@return why} */
  public ScoreReason reason() {
    return reason;
  }

  /** {@return what it adds; never 0, and negative if it takes back part of an earlier item} */
  public int points() {
    return points;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ScoreItem that
        && side == that.side
        && reason == that.reason
        && points == that.points;
  }

  @Override
  public int hashCode() {
    return Objects.hash(side, reason.name(), points);
  }

  @Override
  public String toString() {
    return "side " + side + ": " + Words.spell(reason) + " " + points;
  }
}
