package games.domino.bench.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class BareLoopTest {
  /** A baseline that played another game would make every ratio wrong. */
  @Test
  void theOpenerWinsAsOftenAsUnderTheRealRules() {
    assertThat(BareLoop.openerShare(1_000_000)).isCloseTo(0.5497, within(0.002));
  }
}
