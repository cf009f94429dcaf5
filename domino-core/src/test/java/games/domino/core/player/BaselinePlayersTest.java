package games.domino.core.player;

import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.testkit.PlayerContract;
import java.util.HashMap;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaselinePlayersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      # Most pips.
      0-1 4-6 3-5 / 0-0 0-2 0-3 | ''            | 4-6
      # A double ranks 4 higher: above 9 pips, level with 10, which has more pips.
      3-3 4-5 0-1 / 0-0 0-2 0-3 | ''            | 3-3
      3-3 4-6 0-1 / 0-0 0-2 0-3 | ''            | 4-6
      0-0 0-3 1-2 / 0-1 0-2 0-4 | ''            | 0-0
      # Equal pips go to the higher half, on whichever end.
      3-4 1-6 2-5 / 0-0 0-2 0-3 | ''            | 1-6
      1-3 0-0 0-1 / 3-4 1-6 2-2 | 1-3           | 1-6L
      3-6 0-0 0-1 / 3-4 1-6 2-2 | 3-6           | 1-6R
      # The first end that fits.
      6-6 0-0 0-1 / 3-6 1-6 2-2 | 6-6           | 3-6L
      6-6 2-6 0-1 / 1-6 3-6 4-4 | 6-6 1-6L 2-6R | 3-6U
      # A forced move.
      6-6 0-0 0-1 / 1-2 1-3 1-4 | 6-6           | draw
      """)
  void heaviestPlaysTheTileOfHighestRank(String tiles, String moves, Move choice) {
    PlayerView view = round("all-fives", tiles, moves).view();

    assertThat(Players.heaviestTile().choose(view, Seeds.generator(1))).isEqualTo(choice);
  }

  @Test
  void randomPicksEachMoveRatherThanEachTileWithEqualChance() {
    PlayerView view =
        round("block:opening=free", "1-2 3-4 2-3 3-5 / 1-3 0-0 0-6 6-6", "1-2 1-3L").view();
    RandomGenerator random = Seeds.generator(1);
    Map<Move, Integer> counts = new HashMap<>();
    for (int i = 0; i < 8000; i++) {
      counts.merge(Players.random().choose(view, random), 1, Integer::sum);
    }

    assertThat(counts).containsOnlyKeys(Move.parseAll("2-3L 3-4L 3-5L 2-3R"));
    assertThat(counts.values()).allSatisfy(count -> assertThat(count).isBetween(1850, 2150));
  }

  @ParameterizedTest
  @ValueSource(strings = {"heaviest", "random"})
  void keepsThePlayerContractUnderEveryPreset(String name) {
    Rules.presets().forEach(PlayerContract.of(PlayerSpec.parse(name)).withGames(8)::check);
  }

  @ParameterizedTest
  @ValueSource(strings = {"heaviest", "random"})
  void saysWhyThereIsNothingToChoose(String name) {
    Player player = Players.named(name);
    GameState state = round("block", "6-6 0-1 / 0-2 0-3", "6-6 pass");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> player.choose(state.view(1), Seeds.generator(1)))
        .withMessageEndingWith("seat 1 is not on turn");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> player.choose(state.play(Move.pass()).view(), Seeds.generator(1)))
        .withMessageEndingWith("the round is over");
  }
}
