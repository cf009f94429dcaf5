package games.domino.core.player.internal.value;

import static games.domino.core.Tables.match;
import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import games.domino.core.GameState;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.internal.Access;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.Result;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoundValueTest {
  private static final String SMALL_WIN = "6-6 5-6 / 0-1 0-2";
  private static final String TIE = "6-6 1-2 / 0-1 0-2";
  private static final String LARGE_WIN = "6-6 5-6 / 4-4 3-4";

  @Test
  void aSingleRoundIsWonOrLostWhateverItsPoints() {
    assertThat(worth(SMALL_WIN, 0, 0)).isEqualTo(1);
    assertThat(worth(LARGE_WIN, 0, 0)).isEqualTo(1);
    assertThat(worth(SMALL_WIN, 0, 1)).isZero();
  }

  @Test
  void inAMatchPointsCountUpToTheTarget() {
    assertThat(worth(SMALL_WIN, 100, 0)).isStrictlyBetween(0.5, worth(LARGE_WIN, 100, 0));
    assertThat(worth(LARGE_WIN, 100, 0)).isStrictlyBetween(0.5, worth(LARGE_WIN, 16, 0));
    assertThat(worth(LARGE_WIN, 16, 0)).isLessThan(1);
    assertThat(worth(LARGE_WIN, 15, 0)).isEqualTo(1);
    assertThat(worth(LARGE_WIN, 100, 0) + worth(LARGE_WIN, 100, 1)).isCloseTo(1, within(1e-12));
  }

  @Test
  void aTieIsWorthAHalf() {
    assertThat(worth(round("block", TIE, "6-6 pass pass"), 0)).isEqualTo(0.5);
  }

  @Test
  void underPenaltiesTheLowerTotalIsAhead() {
    String rules = "block:award=losers,target=100";

    assertThat(won(rules, SMALL_WIN, 0, 0)).isStrictlyBetween(0.5, won(rules, LARGE_WIN, 0, 0));
    assertThat(won(rules, LARGE_WIN, 60, 0)).isLessThan(0.5);
    assertThat(won(rules, LARGE_WIN, 99, 85)).isEqualTo(1);
  }

  @Test
  void theLastRoundIsWorthTheMatchWhoeverWinsTheRound() {
    String rules = "block:rounds=1";

    assertThat(won(rules, SMALL_WIN, 0, 2)).isEqualTo(1);
    assertThat(won(rules, SMALL_WIN, 0, 3)).isEqualTo(0.5);
    assertThat(won(rules, SMALL_WIN, 0, 4)).isZero();
  }

  @Test
  void aLeadIsSaferWithFewerRoundsToGo() {
    assertThat(won("block:rounds=9", LARGE_WIN, 0, 0))
        .isStrictlyBetween(0.5, won("block:rounds=2", LARGE_WIN, 0, 0));
  }

  @Test
  void sidesThatTieAMatchShareIt() {
    GameState end =
        match("block:players=3,award=own,rounds=1", TIE + " / 4-4 4-5", "6-6 pass pass pass")
            .round();

    assertThat(List.of(worth(end, 0), worth(end, 1), worth(end, 2))).containsExactly(0.5, 0.5, 0.0);
  }

  @Test
  void levelSidesHaveEvenShares() {
    GameState end =
        match("block:players=3,target=50", TIE + " / 4-4 4-5", "6-6 pass pass pass").round();

    assertThat(worth(end, 2)).isCloseTo(1 / 3.0, within(1e-12));
  }

  @Test
  void underSixLoveAWinFromNothingMakesAllEven() {
    String rules = "block:award=one,target=6,love=true";

    assertThat(won(rules, SMALL_WIN, 0, 5)).isEqualTo(0.5);
    assertThat(won(rules, SMALL_WIN, 4, 0)).isStrictlyBetween(0.7, 0.8);
    assertThat(won(rules, SMALL_WIN, 5, 0)).isEqualTo(1);
  }

  @Test
  void anAwardOfOnePointIsAStepOfTheMatch() {
    assertThat(won("block:award=one,target=2", SMALL_WIN, 0, 0)).isStrictlyBetween(0.65, 0.85);
  }

  @Test
  void pointsThatWouldPassAnExactTargetAreWorthNothing() {
    String rules = "block:award=out,threes=true,exact=true,target=61";
    // The opening 6-6 scores 4, and going out with 5-6 scores 1.

    assertThat(won(rules, SMALL_WIN, 56, 56)).isEqualTo(1);
    assertThat(won(rules, SMALL_WIN, 58, 59)).isEqualTo(0.5);
  }

  /** What going out first is worth to side 0, from these totals. */
  private static double won(String spec, String tiles, int total, int rivalTotal) {
    GameState start = round(spec, tiles, "");
    MatchContext context = MatchContext.of(start.rules()).withScores(List.of(total, rivalTotal));
    return worth(
        GameState.of(start.rules(), start.deal(), context).playAll(Move.parseAll("6-6 pass 5-6L")),
        0);
  }

  private static double worth(GameState end, int side) {
    Position position = Access.get().position(end);
    return new RoundValue(position.variant()).game(Result.of(position), side);
  }

  private static double worth(String tiles, int target, int side) {
    GameState end = match("block:target=" + target, tiles, "6-6 pass 5-6L").round();
    return worth(end, side);
  }
}
