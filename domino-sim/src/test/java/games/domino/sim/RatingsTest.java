package games.domino.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.stats.DealScores;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RatingsTest {
  private static final double THREE_TO_ONE = 400 * Math.log10(3);

  private static List<Rating> ratings(Summary summary) {
    return summary.standings().stream().map(each -> each.rating().orElseThrow()).toList();
  }

  private static void assertValues(Summary summary, double... expected) {
    assertThat(ratings(summary).stream().mapToDouble(Rating::value).toArray())
        .containsExactly(expected, within(0.1));
  }

  private static double reach(Summary summary, int entrant) {
    Rating rating = ratings(summary).get(entrant);
    return rating.high() - rating.value();
  }

  /** Each beats the next on three deals of four, and meets no other. */
  private static MadeUpGames chain(int entrants, int... links) {
    MadeUpGames games = new MadeUpGames(entrants, 2);
    for (int stronger : links) {
      games.sweeps(3000, stronger, stronger + 1);
      games.sweeps(1000, stronger + 1, stronger);
    }
    return games;
  }

  @Test
  void oddsMultiplyAlongAChain() {
    Summary summary = chain(3, 0, 1).summary();
    assertValues(summary, THREE_TO_ONE, 0, -THREE_TO_ONE);
    assertValues(summary.anchoredAt("C"), 2 * THREE_TO_ONE, THREE_TO_ONE, 0);
    assertThat(summary.anchoredAt("C").anchor()).hasValue("c");
    assertThat(summary.haveMet("a", "b")).isTrue();
    assertThat(summary.haveMet("a", "c")).isFalse();
    assertThatIllegalArgumentException().isThrownBy(() -> summary.headToHead("a", "c"));
  }

  @Test
  void twoGamesThatAlwaysEndAlikeAreOnePieceOfEvidence() {
    Summary summary = chain(3, 0, 1).summary().anchoredAt("c");
    double ofOneLink = 1.96 * 400 / Math.log(10) / Math.sqrt(4000 * 0.75 * 0.25);
    assertThat(reach(summary, 2)).isZero();
    assertThat(reach(summary, 1)).isCloseTo(ofOneLink, within(0.02));
    assertThat(reach(summary, 0)).isCloseTo(Math.sqrt(2) * ofOneLink, within(0.02));
  }

  @Test
  void groupsThatNeverMetAreRatedApart() {
    Summary summary = chain(5, 0, 2, 3).summary();
    assertThat(summary.ratingGroups()).containsExactly(List.of("c", "d", "e"), List.of("a", "b"));
    double half = THREE_TO_ONE / 2;
    assertValues(summary, half, -half, THREE_TO_ONE, 0, -THREE_TO_ONE);
    assertValues(summary.anchoredAt("b"), THREE_TO_ONE, 0, THREE_TO_ONE, 0, -THREE_TO_ONE);
  }

  @Test
  void aThirdSidesForfeitIsNoTieBetweenTheOthers() {
    MadeUpGames sound = new MadeUpGames(3, 3);
    MadeUpGames withBroken = new MadeUpGames(4, 3);
    for (int deal = 0; deal < 20_000; deal++) {
      int winner = Math.max(deal % 5 - 2, 0);
      sound.add(winner, 0, 1, 2);
      sound.endDeal();
      withBroken.add(winner, 0, 1, 2);
      withBroken.forfeit(2, 0, 1, 3);
      withBroken.forfeit(2, 0, 2, 3);
      withBroken.forfeit(2, 1, 2, 3);
      withBroken.endDeal();
    }
    Summary summary = withBroken.summary().anchoredAt("c");
    assertThat(ratings(summary).get(0).value()).isCloseTo(THREE_TO_ONE, within(0.1));
    assertThat(reach(summary, 0)).isCloseTo(reach(sound.summary().anchoredAt("c"), 0), within(0.1));
    assertThat(ratings(summary).get(3).value()).isLessThan(-1000);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 5, 8})
  void amongMoreSidesTheOddsAreThoseOfWinningTheTable(int sides) {
    MadeUpGames games = new MadeUpGames(sides, sides);
    int[] seating = IntStream.range(0, sides).toArray();
    for (int deal = 0; deal < 4000 * (sides + 2); deal++) {
      games.add(Math.max(deal % (sides + 2) - 2, 0), seating);
      games.endDeal();
    }
    double[] expected = new double[sides];
    expected[0] = THREE_TO_ONE;
    assertValues(games.summary().anchoredAt("b"), expected);
  }

  @Test
  void losingEverythingIsFiniteAndUncertain() {
    MadeUpGames games = chain(3, 0);
    games.sweeps(100, 1, 2);
    Summary summary = games.summary().anchoredAt("b");
    Rating loser = ratings(summary).get(2);
    assertThat(loser.value()).isCloseTo(400 * Math.log10(0.5 / 200.5), within(1e-6));
    // No win in 200 games puts the exact binomial bound at -692.
    assertThat(loser.high()).isCloseTo(-692, within(15.0));
    assertThat(ratings(summary).get(0).value()).isCloseTo(THREE_TO_ONE, within(0.1));
  }

  @Test
  void anEntrantThatLostEverythingDoesNotWidenTheOthersIntervals() {
    MadeUpGames games = chain(3, 0);
    games.sweeps(100, 1, 2);
    Summary summary = games.summary();
    assertThat(summary.standings()).map(Standing::isUnbounded).containsExactly(false, false, true);
    // Each of two is half as far from their mean as from the other.
    assertThat(reach(summary, 0)).isCloseTo(reach(summary.anchoredAt("b"), 0) / 2, within(1e-6));
    assertThat(ratings(summary).stream().mapToDouble(Rating::value).sum())
        .isCloseTo(0, within(1e-6));
  }

  @Test
  void aLadderOfCleanSweepsIsFitted() {
    MadeUpGames games = new MadeUpGames(64, 2);
    for (int stronger = 0; stronger < 63; stronger++) {
      games.sweeps(50, stronger, stronger + 1);
    }
    List<Rating> ratings = ratings(games.summary());
    for (int stronger = 1; stronger < 62; stronger++) {
      assertThat(ratings.get(stronger).value() - ratings.get(stronger + 1).value())
          .isCloseTo(400 * Math.log10(100.25 / 0.25), within(1e-6));
      assertThat(ratings.get(stronger).low()).isFinite();
    }
  }

  @Test
  void tiesOnEveryDealAreNotCertainty() {
    MadeUpGames games = new MadeUpGames(3, 3);
    games.add(Scorecard.NOBODY, 0, 1, 2);
    games.endDeal();
    assertValues(games.summary(), 0, 0, 0);
    assertThat(reach(games.summary(), 0)).isGreaterThan(400);
  }

  @Test
  void anAnchorMustBeOneOfThreeEntrants() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> chain(3, 0, 1).summary().anchoredAt("d"))
        .withMessageContaining("expected one of a, b, c");
    Summary duel = chain(2, 0).summary();
    assertThat(duel.standings().get(0).rating()).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> duel.anchoredAt("a"));
  }

  @Test
  void aScoreWeighsDealsByTheirGames() {
    MadeUpGames games = new MadeUpGames(3, 2);
    games.sweeps(1, 1, 0);
    games.sweeps(5, 1, 2);
    games.add(0, 0, 1);
    games.add(1, 1, 0);
    games.sweeps(1, 0, 2);
    // a won 0 of 2 and 4 of 4, each 4/3 from its mean; it had no part in the other deals.
    Score score = games.summary().standings().get(0).score();
    assertThat(score.value()).isEqualTo(4.0 / 6);
    assertThat(games.summary().headToHead("a", "c").value()).isEqualTo(1);
    DealScores same = new DealScores();
    same.add(0, 2);
    same.add(4, 4);
    assertThat(same.standardError()).isCloseTo(Math.sqrt(2) * 4 / 3 / 6, within(1e-12));
    assertThat(score.low()).isEqualTo(Score.of(same).low());
  }

  @Test
  void theOpenersIntervalTakesTheDealAsItsUnit() {
    MadeUpGames games = new MadeUpGames(2, 2);
    for (int deal = 0; deal < 400; deal++) {
      int winnerSide = deal % 4 == 0 ? 1 : 0;
      games.add(winnerSide, 0, 1);
      games.add(winnerSide, 1, 0);
      games.endDeal();
    }
    Score opener = games.summary().leaderScore().orElseThrow();
    assertThat(opener.value()).isEqualTo(0.75);
    assertThat(opener.high()).isCloseTo(0.75 + 1.959964 * Math.sqrt(0.1875 / 400), within(0.003));
  }

  @Test
  void fourGamesOnADealAreCountedByEighths() {
    MadeUpGames games = new MadeUpGames(2, 2);
    for (int deal = 0; deal < 1000; deal++) {
      games.add(0, 0, 1);
      games.add(0, 1, 0);
      games.add(deal % 2, 0, 1);
      games.add(Scorecard.NOBODY, 1, 0);
      games.endDeal();
    }
    Summary summary = games.summary();
    assertThat(summary.pairCounts()).containsExactly(0L, 0L, 0L, 500L, 0L, 500L, 0L, 0L, 0L);
    assertThat(Sprt.of(-5, 5).llr(summary)).isCloseTo(0, within(1e-9));
  }
}
