package games.domino.sim.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BytesTest {
  @Test
  void numbersOfEveryLengthPrintAsTheJdkPrintsThem() {
    LongStream aroundPowersOfTen =
        LongStream.iterate(10, power -> power * 10)
            .limit(18)
            .flatMap(power -> LongStream.of(power - 1, power, power + 1));
    Bytes bytes = new Bytes(0);
    StringBuilder expected = new StringBuilder();
    LongStream.concat(LongStream.range(0, 12_000), aroundPowersOfTen)
        .forEach(
            number -> {
              bytes.appendCell(number);
              expected.append(number).append(',');
            });
    assertThat(new String(bytes.toArray(), UTF_8)).isEqualTo(expected.toString());
  }
}
