package games.domino.core.play;

import static games.domino.core.Tables.legal;
import static games.domino.core.Tables.outcome;
import static games.domino.core.Tables.round;
import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The default game, by the numbered rules of docs/rules.md. */
class DrawGameTest {
  /** Every six is gone after these moves, and both ends show one. */
  private static final String DEAD_LINE = "6-6 0-6L 0-1L 1-6L 2-6L 2-3L 3-6L 4-6L 4-5L 5-6L";

  private static final String DEAD_HANDS =
      "6-6 0-1 2-6 3-6 4-5 0-0 1-1 / 0-6 1-6 2-3 4-6 5-6 4-4 5-5";

  @Test
  void rule1TheSetHas28TilesAnd168Pips() {
    List<Tile> set = Rules.draw().tiles();

    assertThat(set).hasSize(28).doesNotHaveDuplicates();
    assertThat(set.stream().mapToInt(Tile::pips).sum()).isEqualTo(168);
    assertThat(
            IntStream.rangeClosed(0, 6)
                .mapToLong(value -> set.stream().filter(tile -> tile.has(value)).count()))
        .containsOnly(7L);
  }

  @Test
  void rule2TwoPlayersTakeSevenTilesAndLeaveFourteen() {
    GameState state = GameState.deal(Rules.draw(), 1);

    assertThat(state.view().handSizes()).containsExactly(7, 7);
    assertThat(state.boneyard()).hasSize(14);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      5-6 4-4 / 0-1 5-5 / 6-6, 1, 5-5
      0-0 0-1 / 5-6 4-6,       0, 0-0
      0-6 1-2 / 3-4 0-1,       1, 3-4
      3-4 1-2 / 2-5 0-1,       1, 2-5
      1-6 1-2 / 2-5 3-4,       0, 1-6
      """)
  void rule3TheHighestDoubleInAHandOpensOrElseTheHeaviestTile(
      String tiles, int seat, String opening) {
    GameState state = round("draw", tiles, "");

    assertThat(List.of(state.turn(), state.leader())).containsOnly(seat);
    assertThat(legal(state)).isEqualTo(opening);
  }

  @Test
  void rule4PlayersAlternateAndTheOtherHalfBecomesTheEnd() {
    GameState state = round("draw", "6-6 2-3 4-6 0-0 / 2-6 1-1 0-1 0-2", "6-6 2-6R");

    assertThat(state.turn()).isZero();
    assertThat(state.line().ends()).containsExactly(entry(End.LEFT, 6), entry(End.RIGHT, 2));
    assertThat(legal(state)).isEqualTo("4-6L 2-3R");
  }

  @Test
  void rule5AStuckPlayerDrawsUntilATileFitsAndThenMustPlay() {
    String tiles = "6-6 0-0 / 1-2 1-3 / 4-5 3-6 5-6";

    assertThat(legal(round("draw", tiles, "6-6"))).isEqualTo("draw");
    assertThat(legal(round("draw", tiles, "6-6 draw"))).isEqualTo("draw");
    GameState state = round("draw", tiles, "6-6 draw draw");
    assertThat(legal(state)).isEqualTo("3-6L 3-6R");
    assertThat(words(state.hand(1))).isEqualTo("1-2 1-3 3-6 4-5");
    assertThat(state.boneyard()).hasSize(22).startsWith(Tile.of(5, 6));
  }

  @Test
  void rule5AStuckPlayerPassesOnlyOnceTheBoneyardIsEmpty() {
    assertThat(legal(round("draw", DEAD_HANDS, DEAD_LINE + " draw".repeat(13)))).isEqualTo("draw");
    assertThat(legal(round("draw", DEAD_HANDS, DEAD_LINE + " draw".repeat(14)))).isEqualTo("pass");
  }

  @Test
  void rule6GoingOutWinsEvenIfItScoresNothing() {
    assertThat(outcome("draw", "6-6 1-2 / 1-6 0-0", "6-6 1-6L 1-2L"))
        .hasToString("out: seat 0 (side 0) wins 0; points 0 0; pips 0 0");
  }

  @Test
  void rule7ADeadLineDrainsTheBoneyardAndThenFewerPipsWin() {
    GameState state = round("draw", DEAD_HANDS, DEAD_LINE + " draw".repeat(14) + " pass");

    assertThat(state.isOver()).isFalse();
    assertThat(state.play(Move.pass()).outcome().orElseThrow())
        .hasToString("blocked: seat 1 (side 1) wins 72; points 0 72; pips 72 18");
  }

  @Test
  void rule7EqualPipsTie() {
    assertThat(outcome("block", "6-6 1-4 0-0 / 0-1 0-2 1-1", "6-6 pass pass"))
        .hasToString("blocked: tie; points 0 0; pips 5 5");
  }

  @Test
  void rule8TheWinnerScoresThePipsOfTheOpponent() {
    GameState state = round("draw", "1-6 4-5 / 6-6 1-2", "6-6 1-6L 1-2L");

    assertThat(state.outcome().orElseThrow())
        .hasToString("out: seat 1 (side 1) wins 9; points 0 9; pips 9 0");
    assertThat(List.of(state.score(0), state.score(1))).containsExactly(0, 9);
  }
}
