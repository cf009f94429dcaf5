package games.domino.sim;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Rules;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.stats.DealScores;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * How often the 95% interval of a score holds the truth. It prints what docs/statistics.md states.
 */
class ScoreCoverageTest {
  private static final int TRIALS = Integer.getInteger("domino.trials", 2000);
  private static final int[] DEALS = {5, 10, 20, 50, 200};

  /** On some deals the luck is the same in every game, and on the others it is not. */
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 8})
  void ofMadeUpDeals(int sides) {
    SplittableRandom random = new SplittableRandom(sides);
    for (int deals : DEALS) {
      double worst = 1;
      for (double truth : new double[] {0.02, 1.0 / sides, 0.3, 0.6, 0.9}) {
        for (double alike : new double[] {0, 0.5, 1}) {
          LongSupplier wins =
              () ->
                  random.nextDouble() < alike
                      ? (random.nextDouble() < truth ? sides : 0)
                      : random.doubles(sides).filter(luck -> luck < truth).count();
          worst = Math.min(worst, coverage(deals, sides, wins, truth));
        }
      }
      check(sides + " sides, made up, at worst", deals, worst);
    }
  }

  /** Deals are drawn from those of one long run, whose own score is the truth. */
  @ParameterizedTest
  @CsvSource({
    "draw, 2",
    "block, 2",
    "draw:players=3, 3",
    "block:players=4, 4",
    "'draw:players=8,hand=3', 8"
  })
  void ofRealGames(String rules, int sides) {
    long[] won = new long[5000];
    Tournament.builder()
        .rules(Rules.parse(rules))
        .entrant("tracker")
        .entrant("heaviest")
        .games((long) won.length * sides)
        .seed(1)
        .onMessage(note -> {})
        .onGame(
            game -> {
              int side = game.players().indexOf("tracker");
              won[(int) game.dealId()] += Scorecard.of(game.match()).share(side);
            })
        .build()
        .run();
    long outOf = (long) Scorecard.POINT * sides;
    double truth = Arrays.stream(won).average().orElseThrow() / outOf;
    SplittableRandom random = new SplittableRandom(1);
    for (int deals : DEALS) {
      check(rules, deals, coverage(deals, outOf, () -> won[random.nextInt(won.length)], truth));
    }
  }

  private static double coverage(int deals, long outOf, LongSupplier wins, double truth) {
    int held = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      DealScores scores = new DealScores();
      for (int deal = 0; deal < deals; deal++) {
        scores.add(wins.getAsLong(), outOf);
      }
      Score score = Score.of(scores);
      held += score.low() <= truth && truth <= score.high() ? 1 : 0;
    }
    return (double) held / TRIALS;
  }

  private static void check(String name, int deals, double coverage) {
    System.out.printf("%s, %d deals: %.1f%%%n", name, deals, 100 * coverage);
    // Intervals that were merely wide would pass the lower bound alone.
    assertThat(coverage).as("%s, %d deals", name, deals).isBetween(0.93, deals < 200 ? 1 : 0.975);
  }
}
