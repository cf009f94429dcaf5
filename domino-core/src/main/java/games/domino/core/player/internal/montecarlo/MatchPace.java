package games.domino.core.player.internal.montecarlo;

import com.google.common.base.Supplier;
import com.google.common.base.Suppliers;
import com.google.common.math.Stats;
import com.google.common.math.StatsAccumulator;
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
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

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

  private static final double LEAST_PACE = 0.01;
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
    StatsAccumulator points = startingAt(LEAST_PACE);
    StatsAccumulator swing = startingAt(LEAST_PACE);
    StatsAccumulator opening = startingAt(0);
    StatsAccumulator streak = startingAt(1.0 / sides);
    for (Result round : laterRounds(variant)) {
      Stats ofSides = Stats.of(IntStream.range(0, sides).map(round::points).toArray());
      points.add(ofSides.mean());
      swing.add(2 * ofSides.sampleVariance());
      boolean winnerLed =
          variant.get(Option.LEAD) == LeadRule.WINNER
              && round.score().opener() != MatchScore.BY_OPENING_RULE;
      if (winnerLed && !round.isTie()) {
        int opener = variant.sideOf(round.score().opener());
        double lead = (round.points(opener) - ofSides.mean()) * sides / (sides - 1);
        opening.add(variant.match().lowestWins() ? -lead : lead);
        streak.add(round.winningSide() == opener ? 1 : 0);
      }
    }
    return new MatchPace(points.mean(), swing.mean(), opening.mean(), streak.mean());
  }

  /** One made-up round gives a mean under freak rules too, such as those in which nobody scores. */
  private static StatsAccumulator startingAt(double first) {
    StatsAccumulator values = new StatsAccumulator();
    values.add(first);
    return values;
  }

  /** A first round is never one to come, and may carry a prize. */
  private static List<Result> laterRounds(Variant variant) {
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
    return rounds.stream().filter(each -> each.score().round() > 0).toList();
  }
}
