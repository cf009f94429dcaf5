package games.domino.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutcomeTest {
  @Test
  void readsAWin() {
    Outcome outcome = Outcome.parse("out: seat 3 (side 1) wins 12; points 5 22; pips 13 4");

    assertThat(outcome.ending()).isEqualTo(Ending.OUT);
    assertThat(outcome.winningSeat()).hasValue(3);
    assertThat(outcome.winningSide()).hasValue(1);
    assertThat(
            List.of(
                outcome.award(),
                outcome.points(0),
                outcome.points(1),
                outcome.pips(0),
                outcome.pips(1)))
        .containsExactly(12, 5, 22, 13, 4);
    assertThatIndexOutOfBoundsException().isThrownBy(() -> outcome.points(2));
  }

  @Test
  void readsATie() {
    Outcome outcome = Outcome.parse("blocked: tie; points 0 0; pips 9 9");

    assertThat(outcome.ending()).isEqualTo(Ending.BLOCKED);
    assertThat(outcome.winningSeat()).isEmpty();
    assertThat(outcome.winningSide()).isEmpty();
    assertThat(outcome.award()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "won: tie; points 0 0; pips 9 9",
        "out: tie; points 0 0; pips 9 9",
        "blocked: tie; points 0 0; pips 9 9 9",
        "out: seat 2 (side 2) wins 1; points 1 0; pips 0 1",
        "out: seat 0 (side 1) wins 1; points 0 1; pips 1 0",
        "out: seat 3 (side 0) wins 9; points 9 0 0; pips 0 5 4",
        "out: seat 4 (side 0) wins 9; points 9 0; pips 0 9",
        "out: seat 0 (side 0) wins 9; points 9 0 0; pips 1 5 4",
        "out: seat 0 (side 0) wins 9; points 9 0; pips 0 1193",
        "blocked: tie; points 0 0 0; pips 1 5 5",
        "blocked: seat 1 (side 1) wins 3; points 0 3 0; pips 1 9 2",
        "target: seat 0 (side 0) wins 5; points 10 0; pips 3 9",
        "target: seat 0 (side 0) wins 0; points 0 0; pips 3 9",
        "resigned: tie; points 0 0; pips 9 9",
        "resigned: seat 0 (side 0) wins 9; points 9 0; pips 3 9",
        "resigned: seat 0 (side 0) wins 0; points 0 0 0; pips 3 9 9",
        "out: seat 0 (side 0) wins 99999999999; points 1 0; pips 0 1"
      })
  void refusesOtherText(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Outcome.parse(text))
        .withMessageContaining("is not an outcome; expected");
  }
}
