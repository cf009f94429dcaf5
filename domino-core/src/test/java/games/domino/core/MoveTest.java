package games.domino.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTest {
  @ParameterizedTest
  @CsvSource({
    "3-5,     3-5,  3-5,",
    "5-3L,    3-5L, 3-5, LEFT",
    "3-5r,    3-5R, 3-5, RIGHT",
    "9-9U,    9-9U, 9-9, UP",
    "' 0-0d', 0-0D, 0-0, DOWN",
    "DRAW,    draw,    ,",
    "Pass,    pass,    ,"
  })
  void readsNotationInAnyLetterCase(String text, String printed, Tile tile, End end) {
    Move move = Move.parse(text);

    assertThat(move).hasToString(printed);
    assertThat(move.tile()).isEqualTo(Optional.ofNullable(tile));
    assertThat(move.end()).isEqualTo(Optional.ofNullable(end));
    assertThat(move.isDraw()).isEqualTo(printed.equals("draw"));
    assertThat(move.isPass()).isEqualTo(printed.equals("pass"));
  }

  @Test
  void aMoveOnAnArmHasItsNumberAndNoEnd() {
    Move move = Move.place(Tile.of(12, 3), 0);

    assertThat(move).hasToString("3-12@0").isEqualTo(Move.parse("12-3@0"));
    assertThat(move.arm()).hasValue(0);
    assertThat(move.end()).isEmpty();
    assertThat(Move.parseAll("3-5 3-5D draw pass")).allMatch(other -> other.arm().isEmpty());
    for (int arm : new int[] {-1, 30}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Move.place(Tile.of(3, 5), arm))
          .withMessage("no arm %s: arms are numbered from 0 to 29", arm);
    }
  }

  @Test
  void readsAListSeparatedByAnyWhitespace() {
    assertThat(Move.parseAll(" 6-6\t1-6L  draw\npass "))
        .containsExactly(
            Move.open(Tile.of(6, 6)),
            Move.place(Tile.of(1, 6), End.LEFT),
            Move.draw(),
            Move.pass());
    assertThat(Move.parseAll("")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", "3-", "3-5X", "3-5LL", "3-5 L", "3-13L", "3-5@", "3-5@30", "3-5@01", "3-5L@0", "L",
        "drawn", "resign"
      })
  void refusesOtherText(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Move.parse(text))
        .withMessageStartingWith("'" + text + "' is not a move; expected");
  }

  @ParameterizedTest
  @ValueSource(strings = {"FEFF", "200B", "202E", "00A0", "00AD", "2028", "FE0F", "D800", "E0041"})
  void showsAnInvisibleCharacterByItsCode(String code) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Move.parse("ó " + Character.toString(Integer.parseInt(code, 16)) + "3-5"))
        .withMessageStartingWith("'ó <U+" + code + ">3-5' is not a move");
  }

  @Test
  void quotesBadTextOnOneShortLine() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Move.parse("a\nb\u001b" + "c".repeat(10_000)))
        .withMessageStartingWith("'a<U+000A>b<U+001B>" + "c".repeat(53) + "...' is not a move");
  }
}
