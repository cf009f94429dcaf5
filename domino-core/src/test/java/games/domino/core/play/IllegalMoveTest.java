package games.domino.core.play;

import static games.domino.core.Tables.match;
import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.testing.SerializableTester;
import games.domino.core.GameState;
import games.domino.core.IllegalMoveException;
import games.domino.core.IllegalMoveException.Reason;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IllegalMoveTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      draw  | ""            | 1 | 1-6  | NOT_YOUR_TURN          | it is not seat 1's turn
      draw  | ""            | 1 | 6-6  | NOT_YOUR_TURN          | it is not seat 1's turn
      draw  | ""            | 7 | 6-6  | NOT_YOUR_TURN          | it is not seat 7's turn
      block | 6-6 1-6L pass 0-1L | 1 | pass | NOT_YOUR_TURN     | it is not seat 1's turn
      block | 6-6 1-6L pass 0-1L | 0 | pass | ROUND_OVER        | the round is over
      draw  | ""            | 0 | 1-6  | TILE_NOT_IN_HAND       | seat 0 does not hold 1-6
      draw  | 6-6           | 1 | 5-6L | TILE_NOT_IN_HAND       | seat 1 does not hold 5-6
      draw  | 6-6           | 1 | 6-6L | TILE_NOT_IN_HAND       | seat 1 does not hold 6-6
      draw  | 6-6           | 1 | 6-9L | TILE_NOT_IN_HAND       | seat 1 does not hold 6-9
      draw  | ""            | 0 | 2-3  | MUST_OPEN_WITH_HIGHEST | the round must open with 6-6
      draw  | ""            | 0 | 6-6L | END_NOT_OPEN           | the opening move names no end
      draw  | 6-6           | 1 | 1-6U | END_NOT_OPEN           | end U is not open
      draw  | 6-6           | 1 | 1-6  | END_REQUIRED           | name the end to play on, as in 1-6L
      draw  | 6-6           | 1 | 1-6@0| NO_SUCH_ARM            | a line has ends, not numbered arms
      draw  | 6-6           | 1 | 0-1R | DOES_NOT_MATCH         | the tile does not match end R, which shows 6
      draw  | ""            | 0 | pass | MUST_PLAY              | seat 0 can play a tile, so it must
      draw  | 6-6           | 1 | draw | MUST_PLAY              | seat 1 can play a tile, so it must
      block | 6-6           | 1 | pass | MUST_PLAY              | seat 1 can play a tile, so it must
      draw  | 6-6 1-6L      | 0 | pass | MUST_DRAW              | seat 0 can draw, so it must
      block | 6-6 1-6L      | 0 | draw | MUST_PASS              | seat 0 cannot draw now, so it must pass
      """)
  void aRefusalCarriesItsReasonAndTheMove(
      String spec, String moves, int seat, Move move, Reason reason, String explanation) {
    assertRefused(round(spec, "6-6 2-3 / 1-6 0-1", moves), seat, move, reason, explanation);
  }

  @Test
  void theLowestDoubleMustOpenWhereTheRulesSaySo() {
    assertRefused(
        round("draw:opening=lowest", "6-6 2-2 0-0 / 3-3 0-1 0-2", ""),
        0,
        Move.parse("0-0"),
        Reason.MUST_OPEN_WITH_LOWEST,
        "the round must open with 2-2");
  }

  static void assertRefused(
      GameState state, int seat, Move move, Reason reason, String explanation) {
    assertThat(state.whyIllegal(seat, move)).contains(reason);
    assertThatExceptionOfType(IllegalMoveException.class)
        .isThrownBy(() -> state.play(seat, move))
        .withMessage("illegal move %s: %s", move, explanation)
        .extracting(IllegalMoveException::reason, IllegalMoveException::move)
        .containsExactly(reason, move);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0-1L", "0-2R", "0-3U", "0-6D"})
  void aTileThatFitsOnAnyOneEndForbidsDrawing(Move only) {
    String tiles = "6-6 2-6 " + only.tile().orElseThrow() + " / 1-6 3-6 5-5";
    GameState state = round("draw:spinner=true", tiles, "6-6 1-6L 2-6R 3-6U");

    assertThat(state.legalMoves()).containsExactly(only);
    assertThat(state.whyIllegal(0, Move.draw())).contains(Reason.MUST_PLAY);
  }

  @Test
  void aMatchChecksTheSeatAndTheMoveToo() {
    Match match = match("partnership", "6-6 2-3 / 1-6 0-1 / 0-2 0-3 / 0-4 0-5", "");
    Move opening = Move.parse("6-6");

    assertThat(match.play(0, opening)).isEqualTo(match.play(opening));
    assertThatExceptionOfType(IllegalMoveException.class).isThrownBy(() -> match.play(2, opening));
    assertThatExceptionOfType(IllegalMoveException.class).isThrownBy(() -> match.play(Move.pass()));
  }

  @Test
  void theExceptionSurvivesSerialization() {
    IllegalMoveException thrown =
        catchThrowableOfType(
            IllegalMoveException.class, () -> GameState.deal(Rules.draw(), 1).play(Move.pass()));

    assertThat(SerializableTester.reserialize(thrown))
        .extracting(IllegalMoveException::reason, IllegalMoveException::move)
        .containsExactly(Reason.MUST_PLAY, Move.pass());
  }
}
