package games.domino.core.player.internal;

import static games.domino.core.Tables.match;
import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import games.domino.core.GameState;
import games.domino.core.internal.Access;
import games.domino.core.internal.Result;
import org.junit.jupiter.api.Test;

class StakesTest {
  private static final String SMALL_WIN = "6-6 5-6 / 0-1 0-2";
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
    Result tie =
        Result.of(Access.get().position(round("block", "6-6 1-2 / 0-1 0-2", "6-6 pass pass")));

    assertThat(Stakes.game(tie, 0)).isEqualTo(0.5);
  }

  private static double worth(String tiles, int target, int side) {
    GameState end = match("block:target=" + target, tiles, "6-6 pass 5-6L").round();
    return Stakes.game(Result.of(Access.get().position(end)), side);
  }
}
