package games.domino.core.play;

import static games.domino.core.Tables.legal;
import static games.domino.core.Tables.round;
import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayedMove;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options that decide who moves and what they may do. */
class TurnTest {
  private static final String NO_SIXES_ON_TOP = "6-6 0-0 / 1-2 1-3 / 4-5 3-4 3-6";

  @Test
  void theOpeningTileIsOfferedOnceWithNoChoiceOfEnds() {
    GameState state = round("block:opening=free", "3-5 0-1 2-2 / 6-6 5-6 4-6", "");

    assertThat(state.turn()).isZero();
    assertThat(legal(state)).isEqualTo("0-1 2-2 3-5");
    assertThat(state.play(Move.parse("5-3")).line().ends())
        .containsExactly(entry(End.LEFT, 3), entry(End.RIGHT, 5));
  }

  @Test
  void aTileThatFitsTwoEndsGivesTwoMovesOrderedByEndAndThenByTile() {
    assertThat(legal(round("block:opening=free", "3-5 0-0 0-1 / 3-6 2-3 0-5", "3-5")))
        .isEqualTo("2-3L 3-6L 0-5R");
    assertThat(legal(round("block", "6-6 0-0 / 3-6 1-6", "6-6"))).isEqualTo("1-6L 3-6L 1-6R 3-6R");
  }

  @ParameterizedTest
  @CsvSource({
    "block:players=3, 0-1 0-2 / 0-3 0-4 / 6-6 0-5, 6-6 pass pass pass, 2 0 1 2",
    "partnership, 0-1 0-2 / 0-3 0-4 / 1-1 0-5 / 6-6 1-2, 6-6 pass pass pass pass, 3 0 1 2 3"
  })
  void seatsMoveInOrderUntilEveryoneHasPassed(
      String spec, String tiles, String moves, String seats) {
    GameState state = round(spec, tiles, moves);

    assertThat(words(state.history().stream().map(PlayedMove::seat).toList())).isEqualTo(seats);
    assertThat(state.isOver()).isTrue();
  }

  @Test
  void aPlacementRestartsTheCountOfPasses() {
    GameState state = round("block", "6-6 5-6 0-0 / 1-2 1-3 2-3", "6-6 pass 5-6L pass");

    assertThat(legal(state)).isEqualTo("pass");
    assertThat(state.play(Move.pass()).isOver()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      block                    | 6-6                          | pass
      block                    | 6-6 pass pass                | ''
      draw:reserve=24,hand=2   | 6-6                          | pass
      draw:reserve=22,hand=2   | 6-6 draw                     | draw
      draw:reserve=22,hand=2   | 6-6 draw draw                | pass
      draw:reserve=22,hand=2   | 6-6 draw draw pass pass      | ''
      draw:draw=one            | 6-6                          | draw
      draw:draw=one            | 6-6 draw                     | pass
      draw:draw=one            | 6-6 draw pass                | draw
      draw:draw=one            | 6-6 draw pass draw pass      | draw
      draw:draw=one            | 6-6 draw pass draw pass draw | 3-6L 3-6R
      """)
  void theDrawRuleAndTheReserveDecideWhatAStuckSeatDoes(String spec, String moves, String legal) {
    assertThat(legal(round(spec, NO_SIXES_ON_TOP, moves))).isEqualTo(legal);
  }

  @Test
  void aPassCountsTowardABlockOnlyOnceNothingIsLeftToDraw() {
    // The second pass follows the last draw, so it is the first that counts.
    GameState state =
        round("draw:draw=one,hand=2,reserve=22", NO_SIXES_ON_TOP, "6-6 draw pass draw pass");

    assertThat(legal(state)).isEqualTo("pass");
    assertThat(state.play(Move.pass()).isOver()).isTrue();
  }

  @Test
  void everySeatKeepsTheTileThatItDraws() {
    GameState state =
        round(
            "draw:players=4,draw=one",
            "6-6 0-0 / 0-1 0-2 / 0-3 0-4 / 0-5 1-1 / 1-2 1-3 1-4 1-5",
            "6-6" + " draw pass".repeat(4));

    assertThat(IntStream.range(0, 4).mapToObj(seat -> words(state.hand(seat))))
        .containsExactly("0-0 1-5", "0-1 0-2 1-2", "0-3 0-4 1-3", "0-5 1-1 1-4");
  }
}
