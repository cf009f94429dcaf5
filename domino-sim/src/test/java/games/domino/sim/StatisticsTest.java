package games.domino.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import games.domino.core.Rules;
import games.domino.sim.internal.game.GameEnding;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.schedule.Seed;
import games.domino.sim.internal.stats.DealScores;
import games.domino.sim.internal.stats.Tally;
import games.domino.sim.internal.stats.Totals;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
  @ParameterizedTest
  @CsvSource({
    "34, 54, 63, 64, 75, 0, 5, 55.5798, 27.6534, 99.997, 1.3374, UNDECIDED",
    "332, 433, 498, 333, 334, 0, 5, -8.6427, 10.3342, 5.047, -1.9987, UNDECIDED",
    "365, 16618, 36229, 16974, 390, 0, 2, 0.9993, 0.9231, 98.308, -0.0059, UNDECIDED",
    "223, 9863, 21279, 10037, 246, 0.5, 2.5, 0.9176, 1.2064, 93.201, -3.0741, H0",
    "180, 0, 590, 0, 230, 0, 10, 17.386, 13.788, 99.337, 2.5043, UNDECIDED"
  })
  void matchesTheFiguresOfChessEngineTesting(
      int lost,
      int quarter,
      int level,
      int threeQuarters,
      int won,
      double elo0,
      double elo1,
      double difference,
      double halfWidth,
      double los,
      double llr,
      Sprt.Verdict verdict) {
    Summary summary = ofPairs(lost, quarter, level, threeQuarters, won);
    Elo elo = summary.elo().orElseThrow();
    assertThat(elo.difference()).hasValueCloseTo(difference, within(0.0005));
    // Theirs is the normal approximation, which ours nears as deals are added.
    assertThat((elo.high().orElseThrow() - elo.low().orElseThrow()) / 2)
        .isCloseTo(halfWidth, withinPercentage(1));
    assertThat(100 * elo.los().orElseThrow()).isCloseTo(los, within(0.1));
    assertThat(Sprt.of(elo0, elo1).llr(summary)).isCloseTo(llr, within(0.00005));
    assertThat(Sprt.of(elo0, elo1).verdict(summary)).isEqualTo(verdict);
  }

  @Test
  void levelPairsHaveNoVariance() {
    Summary summary = ofPairs(0, 0, 100, 0, 0);
    Elo elo = summary.elo().orElseThrow();
    assertThat(elo.difference()).hasValue(0);
    assertThat(List.of(elo.low(), elo.high(), elo.los())).allMatch(figure -> figure.isEmpty());
    assertThat(summary.standings().get(0).score().low()).isCloseTo(0.4809, within(0.0001));
    assertThat(Sprt.of(0, 10).llr(summary)).isCloseTo(-2.9112, within(0.00005));
  }

  @Test
  void aCleanSweepIsUnbounded() {
    Summary summary = ofPairs(0, 0, 0, 0, 5550);
    assertThat(summary.elo().orElseThrow().difference()).isEmpty();
    assertThat(Sprt.of(0, 5).llr(summary)).isCloseTo(79.2963, within(0.00005));
    assertThat(Sprt.of(0, 5).verdict(summary)).isEqualTo(Sprt.Verdict.H1);
  }

  @Test
  void tenWinsInTenAreNotCertainty() {
    List<Standing> standings = ofPairs(0, 0, 0, 0, 10).standings();
    assertThat(standings.get(0).score().low()).isCloseTo(0.6474, within(0.0001));
    assertThat(standings.get(0).score().high()).isEqualTo(1);
    assertThat(standings.get(1).score().high()).isCloseTo(0.3526, within(0.0001));
  }

  @Test
  void anIntervalThatLeavesTheScaleIsUnboundedOnThatSide() {
    Elo elo = ofPairs(0, 0, 1, 0, 9).elo().orElseThrow();
    assertThat(elo.low()).isPresent();
    assertThat(elo.high()).isEmpty();
  }

  @Test
  void theIntervalCoversTheTruthNineteenTimesInTwenty() {
    double truth = 0.5468 + 0.0039 / 2;
    long covered =
        LongStream.range(0, 1000)
            .mapToObj(
                seed ->
                    Tournament.builder()
                        .entrant("heaviest")
                        .entrant("random")
                        .games(400)
                        .seed(seed)
                        .threads(1)
                        .build()
                        .run())
            .map(summary -> summary.standings().get(0).score())
            .filter(score -> score.low() <= truth && truth <= score.high())
            .count();
    // Three standard deviations of 1,000 trials.
    assertThat(covered).isBetween(929L, 971L);
  }

  @Test
  void squaresBeyondALongStillGiveTheInterval() {
    DealScores scores = new DealScores();
    long point = 840 * 50_000;
    for (int deal = 0; deal < 40_000; deal++) {
      scores.add(deal % 2 * point, point);
    }
    assertThat(scores.standardError()).isCloseTo(0.5 / 200, within(1e-12));
  }

  private static Summary ofPairs(int... counts) {
    Tally tally = new Tally(Rules.draw(), 2);
    for (int halves = 0; halves < counts.length; halves++) {
      for (int deal = 0; deal < counts[halves]; deal++) {
        tally.addGame(new int[] {0, 1}, game(Math.min(halves, 2)));
        tally.addGame(new int[] {1, 0}, game(2 - Math.max(halves - 2, 0)));
        tally.endDeal();
      }
    }
    return new Summary(Totals.of(List.of("a", "b"), Seed.of(1), "", tally), Map.of());
  }

  private static Scorecard game(int halvesForSide0) {
    int winner = halvesForSide0 == 1 ? Scorecard.NOBODY : 1 - halvesForSide0 / 2;
    int sharers = halvesForSide0 == 1 ? 0b11 : 1 << winner;
    return new Scorecard(
        0,
        GameEnding.BLOCKED,
        winner,
        Scorecard.NOBODY,
        sharers,
        new int[2],
        new int[2],
        1,
        0,
        0,
        "");
  }
}
