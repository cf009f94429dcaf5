package games.domino.bench.tuning;

import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.Dealt;
import games.domino.core.internal.MatchScore;
import games.domino.core.internal.PackedPosition;
import games.domino.core.internal.Result;
import games.domino.core.internal.Setup;
import games.domino.core.internal.SplitMix64;
import games.domino.core.internal.Symmetry;
import games.domino.core.internal.Variant;
import games.domino.core.player.internal.Clues;
import games.domino.core.player.internal.Feature;
import games.domino.core.player.internal.Outlook;
import games.domino.core.player.internal.Policy;
import games.domino.core.player.internal.Stakes;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Plays rounds under one rule set to find the policy gradient. At each decision it plays every
 * likely move out in the true deal, and asks how the weights of a softmax over the moves' scores
 * should change to favour those that did well.
 */
final class Practice {
  private static final int ROUNDS = 400;

  /** A move that the softmax would pick less often than this is not worth a playout. */
  private static final double NEGLIGIBLE = 0.01;

  /** A score is linear in the weights, so each of these reads off one feature. */
  private static final List<Policy> PROBES =
      Ascent.FEATURES.stream().map(only -> new Policy(each -> each == only ? 1 : 0)).toList();

  private final Variant variant;
  private final MatchScore start;
  private final RandomGenerator random;
  private MatchScore score;

  Practice(Rules rules) {
    variant = Access.get().variant(rules);
    start = variant.match().first();
    score = start;
    random = new SplitMix64(rules.toString().hashCode());
  }

  /** The gradient over some rounds, by {@link Feature}. Half are against the policy itself. */
  double[] gradient(Policy policy) {
    double[] gradient = new double[PROBES.size()];
    for (int round = 0; round < ROUNDS; round++) {
      Policy opponent = round % 4 < 2 ? policy : Policy.GREEDY;
      PackedPosition end = play(new Pairing(policy, round % 2, opponent), gradient);
      boolean gameOver = variant.match().ending(end) != null;
      score = gameOver ? start : variant.match().next(Result.of(end));
    }
    return gradient;
  }

  private record Pairing(Policy learner, int side, Policy opponent) {}

  private PackedPosition play(Pairing pairing, double[] gradient) {
    PackedPosition position =
        PackedPosition.first(Setup.of(variant, score, Dealt.shuffle(variant, random)));
    Clues clues = new Clues(position.setup().start());
    while (!position.isOver()) {
      boolean learning = variant.sideOf(position.turn()) == pairing.side();
      if (learning && position.moveCount() > 1) {
        learn(position, clues, pairing, gradient);
      }
      int move = (learning ? pairing.learner() : pairing.opponent()).choose(position, clues);
      clues.observe(position.turn(), move);
      position = position.play(move);
    }
    return position;
  }

  private void learn(PackedPosition position, Clues clues, Pairing pairing, double[] gradient) {
    Outlook outlook = new Outlook(clues, position.turn(), position.mask(position.turn()));
    int[] moves =
        IntStream.range(0, position.moveCount())
            .map(position::move)
            .filter(move -> Symmetry.isCanonical(variant, position.ends(), move))
            .toArray();
    double[] chances = new double[moves.length];
    for (int n = 0; n < moves.length; n++) {
      chances[n] = StrictMath.exp(outlook.score(moves[n], pairing.learner()));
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
        gradient[i] += advantage * outlook.score(moves[n], PROBES.get(i));
      }
    }
  }

  private static double worth(PackedPosition position, int move, Clues clues, Pairing pairing) {
    Clues after = clues.copy();
    after.observe(position.turn(), move);
    Result result =
        pairing.learner().playOut(position.play(move), after, pairing.side(), pairing.opponent());
    return Stakes.game(result, pairing.side());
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
