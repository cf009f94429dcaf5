package games.domino.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeedsTest {
  @Test
  void theGeneratorGivesThePublishedValuesOfSplitMix64() {
    assertThat(Seeds.generator(1234567).longs(5).mapToObj(Long::toUnsignedString))
        .containsExactly(
            "6457827717110365317",
            "3203168211198807973",
            "9817491932198370423",
            "4593380528125082431",
            "16408922859458223821");
    assertThat(Seeds.generator(0).longs(3))
        .containsExactly(0xE220A8397B1DCDAFL, 0x6E789E6AA1B965F4L, 0x06C45D188009454FL);
  }

  @Test
  void aDerivedSeedIsAValueOfTheGeneratorThatTheFirstValueSeeds() {
    assertThat(LongStream.range(0, 5).map(index -> Seeds.derive(42, index)).toArray())
        .isEqualTo(Seeds.generator(Seeds.generator(42).nextLong()).longs(5).toArray());
  }

  /** Without rejection, this bound would give the remainders 0, 1 and 2 shares of 3, 3 and 2. */
  @Test
  void boundedValuesAreUniformEvenForAnAwkwardBound() {
    RandomGenerator random = Seeds.generator(1);
    int[] counts = new int[3];
    for (int i = 0; i < 30_000; i++) {
      counts[random.nextInt(3 << 29) % 3]++;
    }

    assertThat(IntStream.of(counts))
        .allSatisfy(count -> assertThat(count).isBetween(9_700, 10_300));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, -1})
  void refusesABoundThatLeavesNoValue(int bound) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Seeds.generator(1).nextInt(bound))
        .withMessage("bound must be positive, not " + bound);
  }
}
