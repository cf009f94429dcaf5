package games.domino.core.internal.scoring;

import games.domino.core.Ending;
import games.domino.core.ScoreReason;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.round.Position;
import java.util.Set;

/**
 * A few points for the way that a round was won, whatever the pips.
 *
 * @param forBlock what a block is worth; going out is worth 1
 * @param graded whether the last tile can make going out worth up to 4
 */
record FinishAward(int forBlock, boolean graded) implements ScoringRule.AtEnd {
  private static final int BEST = 4;

  @Override
  public ScoreReason reason(Result result) {
    if (result.ending() == Ending.BLOCKED) {
      return ScoreReason.BLOCK;
    }
    if (!graded) {
      return ScoreReason.OUT;
    }
    boolean isDouble = Tiles.isDouble(result.lastTile());
    if (result.wentOutOnBothEnds()) {
      return isDouble ? ScoreReason.OUT_WITH_DOUBLE_ON_BOTH_ENDS : ScoreReason.OUT_ON_BOTH_ENDS;
    }
    return isDouble ? ScoreReason.OUT_WITH_DOUBLE : ScoreReason.OUT;
  }

  @Override
  public int apply(Result result, int side, int points) {
    return points
        + switch (reason(result)) {
          case BLOCK -> forBlock;
          case OUT_WITH_DOUBLE -> 2;
          case OUT_ON_BOTH_ENDS -> 3;
          case OUT_WITH_DOUBLE_ON_BOTH_ENDS -> BEST;
          default -> 1;
        };
  }

  @Override
  public int most(Position position, int side, int points) {
    return points + (graded ? BEST : 1);
  }

  @Override
  public Set<Reads> reads() {
    return Set.of();
  }
}
