package games.domino.sim.internal.resultfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.sim.internal.resultfile.RowBuffer.EncodedCells;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RowBufferTest {
  @Test
  void numbersOfEveryLengthPrintAsTheJdkPrintsThem() {
    LongStream aroundPowersOfTen =
        LongStream.iterate(10, power -> power * 10)
            .limit(18)
            .flatMap(power -> LongStream.of(power - 1, power, power + 1));
    RowBuffer bytes = new RowBuffer(0);
    StringBuilder expected = new StringBuilder();
    LongStream.concat(LongStream.range(0, 12_000), aroundPowersOfTen)
        .forEach(
            number -> {
              bytes.appendCell(number);
              expected.append(number).append(',');
              if (number <= Integer.MAX_VALUE) {
                bytes.appendCell((int) number);
                expected.append(number).append(',');
              }
            });
    assertThat(new String(bytes.toArray(), UTF_8)).isEqualTo(expected.toString());
  }

  @Test
  void textOfEveryLengthIsAppendedWholeAndAlone() {
    String alphabet = "a\u00f1bcdefghijklmnopqrstuvwxyz";
    for (int length = 0; length <= alphabet.length(); length++) {
      String text = alphabet.substring(0, length);
      RowBuffer bytes = new RowBuffer(0);
      bytes.append(EncodedCells.of(text));
      bytes.append(EncodedCells.of(text));
      assertThat(new String(bytes.toArray(), UTF_8)).isEqualTo(text + text);
    }
  }
}
