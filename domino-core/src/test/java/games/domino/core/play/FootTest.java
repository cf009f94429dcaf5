package games.domino.core.play;

import static games.domino.core.Tables.legal;
import static games.domino.core.Tables.round;
import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import games.domino.core.Arm;
import games.domino.core.Board;
import games.domino.core.IllegalMoveException.Reason;
import games.domino.core.Move;
import games.domino.core.Tables;
import games.domino.core.Tile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FootTest {
  private static final String SPEC = "chicken-foot:players=2,set=6";
  private static final String TILES = "1-6 3-6 1-1 1-3 2-4 / 2-6 4-6 1-2 1-4 0-0";
  private static final String TOES = "1-6@0 2-6@1 3-6@2 4-6@3";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      4 | ''                                        | 1-6@0 3-6@0
      4 | 1-6@0                                     | 2-6@1 4-6@1
      4 | 1-6@0 2-6@1 3-6@2 4-6@3                   | 1-1@0 1-3@0 2-4@1 1-3@2 2-4@3
      6 | 1-6@0 2-6@1 3-6@2 4-6@3                   | draw
      4 | 1-6@0 2-6@1 3-6@2 4-6@3 1-1@0             | 1-2@0 1-4@0
      4 | 1-6@0 2-6@1 3-6@2 4-6@3 1-1@0 1-2@0       | 1-3@4
      4 | 1-6@0 2-6@1 3-6@2 4-6@3 1-1@0 1-2@0 1-3@4 | 1-4@5
      """)
  void bareArmsAreFilledFirstAndInOrder(int toes, String moves, String legal) {
    assertThat(legal(round(SPEC + ",toes=" + toes, TILES, moves))).isEqualTo(legal);
  }

  @Test
  void aDoubleGrowsTwoMoreArms() {
    Board board = round(SPEC, TILES, TOES + " 1-1@0 1-2@0").board();

    assertThat(board)
        .hasToString(
            "6-6 | @0: 6-1 1-1 1-2 | @1: 6-2 | @2: 6-3 | @3: 6-4 | @4: (bare) | @5: (bare)");
    assertThat(words(Lists.transform(board.arms(), Arm::root)))
        .isEqualTo("6-6 6-6 6-6 6-6 1-1 1-1");
    assertThat(board.arms()).map(Arm::value).containsExactly(2, 2, 3, 4, 1, 1);
    assertThat(board.arms()).filteredOn(Arm::isBare).map(Arm::number).containsExactly(4, 5);
    assertThat(board.arms()).allMatch(arm -> arm.owner().isEmpty());
    assertThat(board.arms().get(5).move(Tile.of(1, 4))).hasToString("1-4@5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2-4@1 | MUST_FILL_FOOT | arm 4 is bare and must be filled first
      1-3@5 | MUST_FILL_FOOT | arm 4 is bare and must be filled first
      1-3@6 | NO_SUCH_ARM    | the arms are numbered from 0 to 5
      2-4@4 | DOES_NOT_MATCH | the tile does not match arm 4, which shows 1
      """)
  void aRefusalCarriesItsReason(Move move, Reason reason, String why) {
    IllegalMoveTest.assertRefused(round(SPEC, TILES, TOES + " 1-1@0 1-2@0"), 0, move, reason, why);
  }

  @Test
  void theDoubleBlankCostsFifty() {
    assertThat(Tables.outcome(SPEC, TILES, TOES + " 1-1@0 1-2@0 1-3@4 1-4@5 2-4@1"))
        .hasToString("out: seat 0 (side 0) wins 0; points 0 50; pips 0 50");
  }
}
