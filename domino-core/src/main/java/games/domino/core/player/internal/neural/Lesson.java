package games.domino.core.player.internal.neural;

import com.google.common.collect.ImmutableList;
import games.domino.core.LeadRule;
import games.domino.core.MatchEnding;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Dealt;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Setup;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.internal.scoring.Result;
import java.util.random.RandomGenerator;

/**
 * Rounds under one rule set, and what they are worth to side 0, from about -1 to 1. A round on its
 * own is played to win it, and a round of a match for the lead in points.
 *
 * @param first the score that a game begins with
 * @param preset the number of the rules among those that the network learns
 * @param usualLead the lead in points that a round usually gives
 */
public record Lesson(Variant variant, MatchScore first, int preset, float usualLead) {
  /** Most rounds of a match are not its first, and so open with any tile. */
  private static final int ROUNDS_IN_A_MATCH = 6;

  /** In a match, winning a round is worth this beyond its points: any win may end the match. */
  private static final float WIN = 0.15f;

  /** What reaching the target is worth beyond that, to a network that can see it coming. */
  private static final float MATCH = 1;

  /** If the network watches the totals, a later round may begin with any. */
  Position deal(boolean watchesTotals, RandomGenerator random) {
    MatchScore score = first;
    int round = random.nextInt(ROUNDS_IN_A_MATCH);
    int opener = variant.get(Option.LEAD) == LeadRule.OPENING ? MatchScore.BY_OPENING_RULE : 0;
    if (round > 0 && first.isSingleRound()) {
      score = first.withOpener(opener);
    } else if (round > 0) {
      int target = first.target();
      ImmutableList<Integer> totals =
          watchesTotals && target > 0
              ? ImmutableList.of(random.nextInt(target), random.nextInt(target))
              : first.scores();
      score = new MatchScore(round, target, first.rounds(), totals, opener, 1);
    }
    return Setup.of(variant, score, Dealt.shuffle(variant, random)).position();
  }

  /** The worth of the points that have been scored in play. */
  float banked(Position position) {
    return pointWorth() * (position.pointsInPlay(0) - position.pointsInPlay(1));
  }

  float worth(boolean watchesTotals, Position end) {
    Result result = Result.of(end);
    int win = result.isTie() ? 0 : 1 - 2 * result.winningSide();
    if (first.isSingleRound()) {
      return win;
    }
    float worth = WIN * win + pointWorth() * (result.points(0) - result.points(1));
    if (watchesTotals && variant.match().ending(end) == MatchEnding.TARGET) {
      int best = variant.match().bestSides(end);
      worth += MATCH * ((best & 1) - (best >> 1));
    }
    return worth;
  }

  private float pointWorth() {
    return first.isSingleRound() ? 0 : (variant.match().lowestWins() ? -1 : 1) / usualLead;
  }
}
