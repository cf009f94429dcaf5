package games.domino.sim.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WholeNumbersTest {
  @ParameterizedTest
  @CsvSource({
    "12.0, 12",
    "'-12,00', -12",
    "1.2E1, 12",
    "0.00E+00, 0",
    "1e+05, 100000",
    "1.23456789E+08, 123456789",
    "999999999999999.0, 999999999999999",
    "9007199254740993, 9007199254740993"
  })
  void aNumberWithAllItsDigitsIsRead(String cell, long number) {
    assertThat(WholeNumbers.parse(cell)).isEqualTo(number);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1.23E+08",
        "1,23E+08",
        "1E+05",
        "1.23457E+18",
        "9007199254740992.0",
        "1.2345678901234568e+16"
      })
  void oneThatMayHaveBeenRoundedIsRefused(String cell) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> WholeNumbers.parse(cell))
        .withMessageContaining("lost digits");
  }
}
