package games.domino.core.player;

import static games.domino.core.Tables.round;
import static games.domino.core.player.Duels.score;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelsTest {
  @ParameterizedTest
  @CsvSource({"draw, 1000", "partnership:target=0, 1000", "all-fives:rounds=1, 600"})
  void theFirstLevelLosesToHeaviest(String spec, int games) {
    assertThat(score(spec, Players.level(1), Players.heaviestTile(), games)).isLessThan(0.46);
  }

  @ParameterizedTest
  @CsvSource({"3", "4", "5", "6", "7", "8", "9"})
  void aLevelBeatsTheOneTwoBelow(int n) {
    assertThat(score("draw", Players.level(n), Players.level(n - 2), 2000)).isGreaterThan(0.52);
  }

  @Test
  void theLastLevelIsExpert() {
    GameState start = GameState.deal(Rules.parse("block"), 3);

    assertThat(start.playOut(Players.named("level:n=10"), Seeds.generator(1)))
        .isEqualTo(start.playOut(Players.expert(), Seeds.generator(1)));
  }

  /** A player that sometimes moved at random would sometimes play the double. */
  @Test
  void aBeginnerWaversBetweenCloseMovesOnly() {
    GameState state = round("block:opening=free", "0-1 0-2 6-6 / 3-4 4-5 1-3", "");

    assertThat(choices(1, state)).containsExactlyInAnyOrderElementsOf(Move.parseAll("0-1 0-2"));
  }

  /** 4-4 makes the count 20, and the other moves score nothing. */
  @Test
  void aBeginnerMissesPointsThatAGoodAmateurNeverDoes() {
    GameState state = round("all-fives", "4-6 0-4 4-4 1-6 / 4-5 6-6 3-3 1-1", "4-6 6-6R");
    Move twenty = Move.parse("4-4L");

    assertThat(choices(1, state)).doesNotContain(twenty);
    assertThat(choices(7, state)).containsExactly(twenty);
  }

  @Test
  void refusesALevelOutOfRange() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Players.level(0))
        .withMessage("the level must be a whole number from 1 to 10, not 0");
  }

  private static Set<Move> choices(int level, GameState state) {
    return IntStream.range(0, 200)
        .mapToObj(seed -> Players.level(level).choose(state.view(), Seeds.generator(seed)))
        .collect(Collectors.toSet());
  }
}
