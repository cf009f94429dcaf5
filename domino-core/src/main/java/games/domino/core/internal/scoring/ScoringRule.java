package games.domino.core.internal.scoring;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.ScoreReason;
import games.domino.core.internal.round.Position;
import java.util.EnumSet;
import java.util.Set;

/**
 * One step of scoring. It takes the points so far and gives the new figure; the difference is its
 * item in the breakdown.
 *
 * <p>A rule also says what search may assume of it. The defaults allow nothing, so a new rule makes
 * the solver slower until it says more, and never wrong.
 */
@Immutable
public interface ScoringRule {
  /** What a rule may depend on besides the hands, the match score and the values of the ends. */
  enum Reads {
    /** Which end shows which value, and where the doubles lie. */
    SHAPE_OF_LINE,
    /** The seat that placed the last tile. */
    LAST_PLACER,
    /** The moves made while fewer than two tiles lay on the table. */
    OPENING,
    /** Anything else that has happened. */
    HISTORY
  }

  default Set<Reads> reads() {
    return EnumSet.allOf(Reads.class);
  }

  /** A rule that scores for a placement on a line. */
  @Immutable
  interface InPlay extends ScoringRule {
    ScoreReason reason();

    int apply(Placement placement, int points);
  }

  /** A rule that changes a side's award, or its charge, when a round ends. */
  @Immutable
  interface AtEnd extends ScoringRule {
    int UNBOUNDED = Integer.MAX_VALUE;

    ScoreReason reason(Result result);

    int apply(Result result, int side, int points);

    /**
     * No less than {@link #apply} can give a side, from at most these points, at any end that
     * follows a position with nothing left to draw.
     */
    default int most(Position position, int side, int points) {
      return UNBOUNDED;
    }
  }
}
