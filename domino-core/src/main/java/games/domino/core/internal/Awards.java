package games.domino.core.internal;

import games.domino.core.AwardRule;
import games.domino.core.ScoreReason;
import java.util.List;
import java.util.Set;

/** What a round is worth before any bonus, by the {@code award} option. */
enum Awards implements ScoringRule.AtEnd {
  OTHERS_PIPS(ScoreReason.PIPS) {
    @Override
    public int apply(Result result, int side, int points) {
      return most(result.end(), side, points);
    }

    @Override
    public int most(Position position, int side, int points) {
      return ALL_PIPS.most(position, side, points) - CHARGE.most(position, side, 0);
    }
  },

  LESS_OWN_PIPS(ScoreReason.OWN_PIPS) {
    @Override
    public int apply(Result result, int side, int points) {
      return Math.max(points - CHARGE.apply(result, side, 0), 0);
    }

    @Override
    public int most(Position position, int side, int points) {
      return points;
    }
  },

  ALL_PIPS(ScoreReason.PIPS) {
    @Override
    public int apply(Result result, int side, int points) {
      return most(result.end(), side, points);
    }

    @Override
    public int most(Position position, int side, int points) {
      return points + position.variant().scoring().pips(position.held());
    }
  },

  CHARGE(ScoreReason.PENALTY) {
    @Override
    public int apply(Result result, int side, int points) {
      return most(result.end(), side, points);
    }

    @Override
    public int most(Position position, int side, int points) {
      return points + position.variant().scoring().pips(position, side);
    }
  };

  private final ScoreReason reason;

  Awards(ScoreReason reason) {
    this.reason = reason;
  }

  static List<ScoringRule.AtEnd> of(AwardRule rule) {
    return switch (rule) {
      case OPPONENTS -> List.of(OTHERS_PIPS);
      case DIFFERENCE -> List.of(OTHERS_PIPS, LESS_OWN_PIPS);
      case ALL -> List.of(ALL_PIPS);
      case OWN, LOSERS -> List.of(CHARGE);
      case FINISH -> List.of(new Finish(1, true));
      case ONE -> List.of(new Finish(1, false));
      case OUT -> List.of(new Finish(0, false));
    };
  }

  @Override
  public ScoreReason reason(Result result) {
    return reason;
  }

  @Override
  public Set<Reads> reads() {
    return Set.of();
  }
}
