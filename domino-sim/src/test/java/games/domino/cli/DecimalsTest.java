package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.cli.console.Decimals;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalsTest extends CommandTestBase {
  @ParameterizedTest
  @CsvSource({"1, 1000", ".5, 500", "2., 2000", "1e-3, 1", "' 86400 ', 86400000"})
  void aDecimalIsSeconds(String text, long millis) {
    assertThat(Decimals.seconds(text)).hasMillis(millis);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1d", "1D", "2f", "5s", "0x1p3", "NaN", "0", "-1", "1e999", "0,5", ""})
  void anythingElseIsRefused(String text) {
    assertRefused(
        command("run random random --move-timeout", text), "--move-timeout", "'" + text + "'");
  }
}
