package games.domino.core.internal;

import games.domino.core.ScoreReason;
import java.util.Set;

/** Rules that round, multiply or cancel an award or a charge. */
enum Adjustments implements ScoringRule.AtEnd {
  ROUNDING(ScoreReason.ROUNDING) {
    @Override
    public int apply(Result result, int side, int points) {
      return most(result.end(), side, points);
    }

    @Override
    public int most(Position position, int side, int points) {
      return (points + 2) / 5 * 5;
    }
  },

  DOUBLING(ScoreReason.DOUBLING) {
    @Override
    public int apply(Result result, int side, int points) {
      return most(result.end(), side, points);
    }

    @Override
    public int most(Position position, int side, int points) {
      return points * position.setup().score().multiplier();
    }
  },

  LOVE(ScoreReason.LOVE) {
    @Override
    public int apply(Result result, int side, int points) {
      return MatchRule.breaksLove(result) ? 0 : points;
    }

    @Override
    public int most(Position position, int side, int points) {
      return points;
    }
  };

  private final ScoreReason reason;

  Adjustments(ScoreReason reason) {
    this.reason = reason;
  }

  @Override
  public ScoreReason reason(Result result) {
    return reason;
  }

  @Override
  public Set<Reads> reads() {
    return Set.of();
  }

  /** A side whose total is 0 is charged nothing for fewer pips than the least. */
  record Entry(int least) implements ScoringRule.AtEnd {
    @Override
    public ScoreReason reason(Result result) {
      return ScoreReason.ENTRY;
    }

    @Override
    public int apply(Result result, int side, int points) {
      return most(result.end(), side, points);
    }

    @Override
    public int most(Position position, int side, int points) {
      return points < least && position.setup().score().scores().get(side) == 0 ? 0 : points;
    }

    @Override
    public Set<Reads> reads() {
      return Set.of();
    }
  }
}
