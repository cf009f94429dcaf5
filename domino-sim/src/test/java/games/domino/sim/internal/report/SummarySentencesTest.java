package games.domino.sim.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SummarySentencesTest {
  @ParameterizedTest
  @CsvSource({
    "120, 0.120 us",
    "45678, 45.7 us",
    "999600, 1.00 ms",
    "250000000, 250 ms",
    "1234000000000, 1230 s"
  })
  void aTimeHasThreeDigits(long nanos, String text) {
    assertThat(SummarySentences.duration(Duration.ofNanos(nanos))).isEqualTo(text);
  }

  @Test
  void twoOpponentsPercentagesAddUp() {
    for (int won = 0; won <= 200; won++) {
      int one = Integer.parseInt(SummarySentences.wholePercent(won / 200.0));
      assertThat(SummarySentences.wholePercent((200 - won) / 200.0)).isEqualTo("" + (100 - one));
    }
  }
}
