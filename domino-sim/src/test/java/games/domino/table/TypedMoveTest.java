package games.domino.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.domino.core.Move;
import games.domino.core.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedMoveTest {
  private static final List<Move> LEGAL = Move.parseAll("0-1L 1-5L 1-5R 3-5R");
  private static final Rules TRAINS = Rules.parse("mexican-train");
  private static final List<Move> ON_TRAINS = Move.parseAll("1-2@0 3-12@0 11-12@0 11-12@4");

  @ParameterizedTest
  @CsvSource({
    "1, 0-1L",
    "4, 3-5R",
    "3-5, 3-5R",
    "53, 3-5R",
    "5 3, 3-5R",
    "[3|5], 3-5R",
    "3:5, 3-5R",
    "3/5 r, 3-5R",
    "3–5, 3-5R",
    "10, 0-1L",
    "01, 0-1L",
    "1-5l, 1-5L",
    "51 r, 1-5R",
    "3-5l, 3-5L",
    "draw, draw",
    "pass, pass"
  })
  void reads(String typed, String move) {
    assertThat(parse(typed, Rules.draw(), LEGAL)).hasToString(move);
  }

  @ParameterizedTest
  @CsvSource({
    "2, 3-12@0",
    "12 3, 3-12@0",
    "[12|3], 3-12@0",
    "1  2, 1-2@0",
    "12-11@4, 11-12@4",
    "11 12 @ 4, 11-12@4",
    "11 12 4, 11-12@4"
  })
  void readsArmsAndLargeHalves(String typed, String move) {
    assertThat(parse(typed, TRAINS, ON_TRAINS)).hasToString(move);
  }

  @ParameterizedTest
  @CsvSource({
    "12, a number from 1 to 4",
    "312, not a move",
    "12@0, not a move",
    "11 12, 'type one of 11-12@0, 11-12@4'",
    "3-13, 13",
    "3-12@45, no arm 45"
  })
  void neverGuessesAroundAnEngine(String typed, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse(typed, TRAINS, ON_TRAINS))
        .withMessageContaining(reason);
  }

  @Test
  void halvesDoNotRunTogetherInDoubleTwelve() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse("10", Rules.parse("draw:set=12"), LEGAL))
        .withMessageContaining("not a move");
  }

  @Test
  void aNumberInTheListBeatsTheTileWithThoseDigits() {
    List<Move> ten = Move.parseAll("0-1 0-2 0-3 0-4 0-5 0-6 0-7 0-8 0-9 1-1");
    assertThat(parse("10", Rules.draw(), ten)).hasToString("1-1");
    assertThat(parse("01", Rules.draw(), ten)).hasToString("0-1");
  }

  @ParameterizedTest
  @CsvSource({
    "0, a number from 1 to 4",
    "5, a number from 1 to 4",
    "99999999999999999999, not a move",
    "3-5x, not a move",
    "15, 'type one of 1-5L, 1-5R'",
    "66, 6-6 cannot be played now"
  })
  void refuses(String typed, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse(typed, Rules.draw(), LEGAL))
        .withMessageContaining(reason);
  }

  @Test
  void aTileNeedsNoEndWhereTheEndsAreAlike() {
    List<Move> legal = Move.parseAll("1-6L 1-6R");
    assertThat(TypedMove.parse("16", Rules.draw(), legal, legal.subList(1, 2))).hasToString("1-6R");
  }

  private static Move parse(String typed, Rules rules, List<Move> legal) {
    return TypedMove.parse(typed, rules, legal, legal);
  }
}
