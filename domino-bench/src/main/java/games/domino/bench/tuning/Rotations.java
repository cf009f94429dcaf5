package games.domino.bench.tuning;

import com.google.common.math.StatsAccumulator;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;

/**
 * Measures one player against copies of another, by giving it each side of each deal once.
 *
 * <pre>
 * java -cp domino-bench/target/benchmarks.jar games.domino.bench.tuning.Rotations \
 *     PLAYER OPPONENT RULES DEALS SEED
 * </pre>
 *
 * <p>A player of another release is written with that release's jar, as in {@code
 * expert@old/domino.jar}.
 */
public final class Rotations {
  private static final double Z_95 = 1.96;

  private Rotations() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    if (args.length != 5) {
      System.err.println("the arguments are PLAYER OPPONENT RULES DEALS SEED");
      System.exit(2);
    }
    Player player = OtherRelease.named(args[0]);
    Player opponent = OtherRelease.named(args[1]);
    Rules rules = Rules.parse(args[2]);
    RandomGenerator seeds = Seeds.generator(Long.parseLong(args[4]));
    StatsAccumulator scores = new StatsAccumulator();
    for (int deals = Integer.parseInt(args[3]); deals > 0; deals--) {
      scores.add(100 * score(player, opponent, rules, seeds.nextLong()));
    }
    double error = Z_95 * scores.sampleStandardDeviation() / Math.sqrt((double) scores.count());
    System.out.printf(
        Locale.ROOT,
        "%d games: %.1f%%, 95%% interval %.1f%% to %.1f%%%n",
        scores.count() * rules.sides(),
        scores.mean(),
        scores.mean() - error,
        scores.mean() + error);
  }

  /** The player's share of the wins on one deal. Sides that tie share a win. */
  static double score(Player player, Player opponent, Rules rules, long seed) {
    // Not the seed itself, or the players would be given the numbers that shuffled the tiles.
    RandomGenerator random = Seeds.generator(~seed);
    double wins = 0;
    for (int side = 0; side < rules.sides(); side++) {
      Match match = Match.start(rules, seed);
      while (!match.isOver()) {
        match = match.round().isOver() ? match.nextRound() : match;
        Player mover = rules.sideOf(match.turn()) == side ? player : opponent;
        match = match.play(mover.choose(match.view(), random));
      }
      List<Integer> best = match.outcome().orElseThrow().bestSides();
      wins += best.contains(side) ? 1.0 / best.size() : 0;
    }
    return wins / rules.sides();
  }
}
