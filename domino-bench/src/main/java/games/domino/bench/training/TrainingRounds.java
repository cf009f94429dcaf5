package games.domino.bench.training;

import static java.util.Objects.requireNonNull;

import games.domino.core.LeadRule;
import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Dealt;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Setup;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.neural.ShippedNetwork;
import java.util.random.RandomGenerator;

/**
 * Rounds under one rule set, and what they are worth to side 0, from about -1 to 1. A round on its
 * own is played to win it, and a round of a match for the lead in points.
 */
final class TrainingRounds {
  /** Most rounds of a match are not its first, and so open with any tile. */
  private static final int ROUNDS_IN_A_MATCH = 6;

  /** In a match, winning a round is worth this beyond its points: any win may end the match. */
  private static final float WIN = 0.15f;

  private final Variant variant;
  private final int preset;
  private final float pointWorth;

  TrainingRounds(String rules) {
    variant = Access.get().variant(Rules.parse(rules));
    preset = requireNonNull(ShippedNetwork.gameOf(variant), rules).preset();
    float usualPoints =
        switch (variant.get(Option.AWARD)) {
          case ONE, OUT -> 1.2f;
          case FINISH -> 2;
          case OPPONENTS, DIFFERENCE, OWN, LOSERS -> variant.spinner() ? 40 : 30;
          case ALL -> variant.get(Option.PREMIOS) ? 100 : 50;
        };
    boolean single = variant.match().first().isSingleRound();
    pointWorth = single ? 0 : (variant.match().lowestWins() ? -1 : 1) / usualPoints;
  }

  int preset() {
    return preset;
  }

  Position deal(RandomGenerator random) {
    MatchScore score = variant.match().first();
    int round = random.nextInt(ROUNDS_IN_A_MATCH);
    if (round > 0 && variant.get(Option.LEAD) != LeadRule.OPENING) {
      score =
          score.isSingleRound()
              ? score.withOpener(0)
              : new MatchScore(round, score.target(), score.rounds(), score.scores(), 0, 1);
    }
    return Setup.of(variant, score, Dealt.shuffle(variant, random)).position();
  }

  /** The worth of the points that have been scored in play. */
  float banked(Position position) {
    return pointWorth * (position.pointsInPlay(0) - position.pointsInPlay(1));
  }

  float worth(Position end) {
    Result result = Result.of(end);
    int win = result.isTie() ? 0 : 1 - 2 * result.winningSide();
    return pointWorth == 0 ? win : WIN * win + pointWorth * (result.points(0) - result.points(1));
  }
}
