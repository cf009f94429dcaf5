package games.domino.core.player.internal.montecarlo;

import com.google.common.base.Supplier;
import com.google.common.base.Suppliers;
import games.domino.core.LeadRule;
import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Dealt;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Setup;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.MatchRule;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.heuristic.Policy;
import games.domino.core.player.internal.heuristic.RuleFamily;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * How a round moves a match between equal sides. Options combine in too many ways to be listed, so
 * it is measured, in rounds that {@code tracker} plays against itself from a fixed seed.
 *
 * @param points a side's mean points from a round
 * @param swing the variance of what a round adds to one side's lead over another
 * @param opening what a round's winner adds to its lead in the next, if it opens that
 * @param streak the chance that it wins the next as well, ties aside
 */
record MatchPace(double points, double swing, double opening, double streak) {
  private static final int ROUNDS = 1000;
  private static final int ROUNDS_IN_LARGE_GAMES = 200;

  private static final int MOST_REMEMBERED = 64;

  /** Guava's cache cannot be compiled to WebAssembly. */
  private static final Map<Rules, Supplier<MatchPace>> MEASURED = new HashMap<>();

  /** The first use for some rules takes about as long as a hint, and is made outside this lock. */
  static synchronized Supplier<MatchPace> of(Rules rules) {
    if (MEASURED.size() == MOST_REMEMBERED && !MEASURED.containsKey(rules)) {
      MEASURED.clear();
    }
    return MEASURED.computeIfAbsent(rules, key -> Suppliers.memoize(() -> measure(key)));
  }

  private static MatchPace measure(Rules rules) {
    Variant variant = Access.get().variant(rules);
    int sides = variant.sides();
    // A first round is never one to come, and may carry a prize.
    List<Result> rounds = play(variant).stream().filter(each -> each.score().round() > 0).toList();
    double points = mean(rounds, round -> meanPoints(round, sides), 0);
    double swing = mean(rounds, round -> squaredLead(round, sides), 0);
    if (variant.get(Option.LEAD) != LeadRule.WINNER) {
      return new MatchPace(points, swing, 0, 1.0 / sides);
    }
    List<Result> led =
        rounds.stream()
            .filter(round -> round.score().opener() != MatchScore.BY_OPENING_RULE && !round.isTie())
            .toList();
    double aboveMean =
        mean(led, round -> round.points(opener(round)) - meanPoints(round, sides), 0);
    double lead = aboveMean * sides / (sides - 1);
    double streak = mean(led, round -> round.winningSide() == opener(round) ? 1 : 0, 1.0 / sides);
    return new MatchPace(points, swing, variant.match().lowestWins() ? -lead : lead, streak);
  }

  private static List<Result> play(Variant variant) {
    MatchRule match = variant.match();
    Policy tracker = RuleFamily.of(variant).weights;
    RandomGenerator random = new SplitMix64(0);
    List<Result> rounds = new ArrayList<>();
    MatchScore score = match.first();
    while (rounds.size() < (variant.isPacked() ? ROUNDS : ROUNDS_IN_LARGE_GAMES)) {
      Position deal = Setup.of(variant, score, Dealt.shuffle(variant, random)).position();
      Result result = tracker.playOut(deal, Clues.before(deal.setup().start()), 0, tracker);
      rounds.add(result);
      score = match.ending(result.end()) == null ? match.next(result) : match.first();
    }
    return rounds;
  }

  private static int opener(Result round) {
    return round.end().variant().sideOf(round.score().opener());
  }

  private static double meanPoints(Result round, int sides) {
    double sum = 0;
    for (int side = 0; side < sides; side++) {
      sum += round.points(side);
    }
    return sum / sides;
  }

  /** The mean over all pairs of sides. */
  private static double squaredLead(Result round, int sides) {
    double mean = meanPoints(round, sides);
    double sum = 0;
    for (int side = 0; side < sides; side++) {
      sum += (round.points(side) - mean) * (round.points(side) - mean);
    }
    return 2 * sum / (sides - 1);
  }

  /** A plain sum, since a stream's differs in its last digits between platforms. */
  private static double mean(List<Result> rounds, ToDoubleFunction<Result> value, double ofNone) {
    double sum = 0;
    for (Result round : rounds) {
      sum += value.applyAsDouble(round);
    }
    return rounds.isEmpty() ? ofNone : sum / rounds.size();
  }
}
