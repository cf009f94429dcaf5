package games.domino.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Ints;
import games.domino.core.Rules;
import games.domino.sim.internal.schedule.Lineup;
import games.domino.sim.internal.schedule.RandomStreams;
import games.domino.sim.internal.schedule.Schedule;
import games.domino.sim.internal.schedule.Seating;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * How often the 95% interval of a rating holds the truth. It prints what docs/statistics.md states.
 */
class RatingCoverageTest {
  private static final int TRIALS = Integer.getInteger("domino.trials", 300);
  private static final double ELO_PER_STRENGTH = 400 / Math.log(10);

  /** A late entry is the first entrant, and plays a gauntlet on a quarter of the deals. */
  @ParameterizedTest
  @CsvSource({
    "3, 2, 200, all, 0.98",
    "12, 2, 20, all, 0.98",
    "6, 2, 5, all, 0.98",
    "12, 2, 1, all, 1",
    "6, 2, 100, gauntlet, 0.98",
    "6, 2, 100, late, 0.98",
    "4, 3, 50, all, 0.98",
    "4, 4, 50, all, 0.98",
    "10, 4, 1, all, 0.98",
    "8, 8, 100, all, 0.98"
  })
  void ofGamesThatFollowTheModel(int entrants, int sides, int deals, String tables, double most) {
    // From -150 to +150, in no order.
    double[] truth = new double[entrants];
    Arrays.setAll(truth, i -> 300.0 * ((i + 1) % entrants) / (entrants - 1) - 150);
    Rules rules = Rules.parse("block:set=9,hand=5,players=" + sides);
    List<String> names = IntStream.range(0, entrants).mapToObj(MadeUpGames::name).toList();
    Schedule schedule = new Schedule(rules, new Lineup(names, names), tables.equals("gauntlet"));
    SplittableRandom random = new SplittableRandom(1);
    IntFunction<Summary> tournament =
        trial -> {
          MadeUpGames games = new MadeUpGames(entrants, sides);
          RandomStreams streams = new RandomStreams(trial);
          int all = deals * schedule.tables();
          for (int deal = 0; deal < all; deal++) {
            Seating[] seatings = schedule.seatings(deal, streams);
            if (tables.equals("late")
                && deal >= all / 4
                && Ints.contains(seatings[0].entrants(), 0)) {
              continue;
            }
            double[] tiles = luck(sides, random);
            double[] form = luck(entrants, random);
            for (Seating seating : seatings) {
              games.add(winner(seating.entrants(), truth, tiles, form, random), seating.entrants());
            }
            games.endDeal();
          }
          return games.summary();
        };
    String name =
        entrants + " entrants, " + sides + " sides, " + deals + " deals a table, " + tables;
    assertCoverage(name, tournament, truth, most);
  }

  /**
   * The best of strength plus Gumbel's luck wins, which is the model exactly. But in two games of
   * three the luck is the deal's, going with the side or the entrant, so games are not independent.
   */
  private static int winner(
      int[] seating, double[] truth, double[] tiles, double[] form, SplittableRandom random) {
    double[] luck =
        switch (random.nextInt(3)) {
          case 0 -> tiles;
          case 1 -> Arrays.stream(seating).mapToDouble(entrant -> form[entrant]).toArray();
          default -> luck(seating.length, random);
        };
    int best = 0;
    for (int side = 1; side < seating.length; side++) {
      if (truth[seating[side]] + luck[side] > truth[seating[best]] + luck[best]) {
        best = side;
      }
    }
    return best;
  }

  private static double[] luck(int count, SplittableRandom random) {
    return DoubleStream.generate(() -> -ELO_PER_STRENGTH * Math.log(random.nextExponential()))
        .limit(count)
        .toArray();
  }

  @Test
  void ofRealGames() {
    double[] truth =
        played(200 * TRIALS, -1).standings().stream()
            .mapToDouble(standing -> standing.rating().orElseThrow().value())
            .toArray();
    assertCoverage("real games", seed -> played(100, seed), truth, 0.98);
  }

  private static Summary played(int games, int seed) {
    return Tournament.builder()
        .entrant("heaviest")
        .entrant("random")
        .entrant("tracker")
        .rules(Rules.block())
        .games(games)
        .seed(seed)
        .threads(1)
        .build()
        .run();
  }

  private static void assertCoverage(
      String name, IntFunction<Summary> tournament, double[] truth, double most) {
    double ofMean = 0;
    double ofAnchor = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      Summary summary = tournament.apply(trial);
      List<Standing> anchored = summary.anchoredAt(summary.standings().get(0).name()).standings();
      for (int i = 0; i < truth.length; i++) {
        ofMean += holds(summary.standings().get(i), truth[i]);
        if (i > 0) {
          ofAnchor += holds(anchored.get(i), truth[i] - truth[0]);
        }
      }
    }
    ofMean /= TRIALS * truth.length;
    ofAnchor /= TRIALS * (truth.length - 1);
    System.out.printf("%s: %.1f%%, anchored %.1f%%%n", name, 100 * ofMean, 100 * ofAnchor);
    assertThat(List.of(ofMean, ofAnchor))
        .allSatisfy(share -> assertThat(share).isBetween(0.92, most));
  }

  private static double holds(Standing standing, double truth) {
    Rating rating = standing.rating().orElseThrow();
    return rating.low() <= truth && truth <= rating.high() ? 1 : 0;
  }
}
