package games.domino.core.player.internal.neural;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.ImmutableIntArray;
import games.domino.core.Seeds;
import games.domino.core.player.internal.neural.Network.Pass;
import org.junit.jupiter.api.Test;

class LearnerTest {
  @Test
  void aLearnerFitsWhatNoSumOfItsInputsCould() {
    Learner learner = new Learner(3, Seeds.generator(1));
    float[] eitherButNotBoth = {0, 1, 1, 0};
    for (int step = 0; step < 500; step++) {
      for (int bits = 0; bits < 4; bits++) {
        Pass pass = pass(learner, bits);
        learner.learn(pass, eitherButNotBoth[bits] - pass.score());
      }
      learner.step(0.005f * (500 - step) / 500);
    }

    for (int bits = 0; bits < 4; bits++) {
      assertThat(pass(learner, bits).score() - eitherButNotBoth[bits]).isBetween(-0.02f, 0.02f);
    }
  }

  private static Pass pass(Learner learner, int bits) {
    ImmutableIntArray.Builder inputs = ImmutableIntArray.builder().add(2);
    for (int input = 0; input < 2; input++) {
      if ((bits >> input & 1) == 1) {
        inputs.add(input);
      }
    }
    return learner.network.run(inputs.build());
  }
}
