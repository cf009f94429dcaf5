package games.domino.bench.tuning;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.round.Dealt;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Setup;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.heuristic.Feature;
import games.domino.core.player.internal.heuristic.MoveScorer;
import games.domino.core.player.internal.heuristic.Policy;
import games.domino.core.player.internal.heuristic.RuleFamily;
import games.domino.core.player.internal.heuristic.Weights;
import games.domino.core.player.internal.value.RoundValue;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Plays rounds under one rule set to find the policy gradient. At each decision it plays every
 * likely move out in the true deal, and asks how the weights of a softmax over the moves' scores
 * should change to favour those that did well.
 */
final class GradientRounds {
  /** A move that the softmax would pick less often than this is not worth a playout. */
  private static final double NEGLIGIBLE = 0.01;

  /** A score is linear in the weights, so each of these reads off one feature. */
  private final List<Weights> probes;

  private final RoundValue roundValue;
  private final Variant variant;
  private final MatchScore start;
  private final RandomGenerator random;
  private MatchScore score;

  GradientRounds(RuleFamily family, Rules rules) {
    variant = Access.get().variant(rules);
    checkArgument(RuleFamily.of(variant) == family, "%s is not of the family %s", rules, family);
    probes =
        family.features.stream()
            .map(only -> new Weights(family.features, each -> each == only ? 1 : 0))
            .toList();
    roundValue = new RoundValue(variant);
    start = variant.match().first();
    score = start;
    random = new SplitMix64(rules.toString().hashCode());
  }

  /** The gradient over some rounds, by {@link Feature}. Half are against the policy itself. */
  double[] gradient(Weights policy, int rounds) {
    double[] gradient = new double[probes.size()];
    for (int round = 0; round < rounds; round++) {
      Policy opponent = round / variant.sides() % 2 == 0 ? policy : Policy.GREEDY;
      Position end = play(new Pairing(policy, round % variant.sides(), opponent), gradient);
      boolean gameOver = variant.match().ending(end) != null;
      score = gameOver ? start : variant.match().next(Result.of(end));
    }
    return gradient;
  }

  private record Pairing(Weights learner, int side, Policy opponent) {}

  private Position play(Pairing pairing, double[] gradient) {
    Position position = Setup.of(variant, score, Dealt.shuffle(variant, random)).position();
    Clues clues = Clues.before(position.setup().start());
    while (!position.isOver()) {
      boolean learning = variant.sideOf(position.turn()) == pairing.side();
      int move = position.move(0);
      if (position.moveCount() > 1) {
        if (learning) {
          learn(position, clues, pairing, gradient);
        }
        move = (learning ? pairing.learner() : pairing.opponent()).choose(seen(position), clues);
      }
      clues.observe(position.turn(), move);
      position = position.play(move);
    }
    return position;
  }

  private void learn(Position position, Clues clues, Pairing pairing, double[] gradient) {
    MoveScorer scorer = clues.scorer(seen(position));

    int[] moves = clues.distinctMoves(seen(position));
    double[] chances = new double[moves.length];
    for (int n = 0; n < moves.length; n++) {
      chances[n] = StrictMath.exp(scorer.score(moves[n], pairing.learner()));
    }
    if (keepLikely(chances) < 2) {
      return;
    }
    double[] worths = new double[moves.length];
    double expected = 0;
    for (int n = 0; n < moves.length; n++) {
      worths[n] = chances[n] == 0 ? 0 : worth(position, moves[n], clues, pairing);
      expected += chances[n] * worths[n];
    }
    for (int n = 0; n < moves.length; n++) {
      double advantage = chances[n] * (worths[n] - expected);
      for (int i = 0; i < gradient.length && Math.abs(advantage) > 1e-12; i++) {
        gradient[i] += advantage * scorer.score(moves[n], probes.get(i));
      }
    }
  }

  private double worth(Position position, int move, Clues clues, Pairing pairing) {
    Result result = pairing.learner().playOutAfter(move, position, clues, pairing.opponent());
    return roundValue.game(result, pairing.side());
  }

  private static Observation seen(Position position) {
    return new Observation(position, position.turn());
  }

  /** Zeroes the negligible chances, scales the rest to a sum of 1, and counts those. */
  private static int keepLikely(double[] chances) {
    double cutoff = NEGLIGIBLE * sum(chances);
    int kept = 0;
    for (int n = 0; n < chances.length; n++) {
      chances[n] = chances[n] < cutoff ? 0 : chances[n];
      kept += chances[n] > 0 ? 1 : 0;
    }
    double total = sum(chances);
    for (int n = 0; n < chances.length; n++) {
      chances[n] /= total;
    }
    return kept;
  }

  private static double sum(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    return sum;
  }
}
