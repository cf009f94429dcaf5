package games.domino.core.player.internal.training;

import static org.assertj.core.api.Assertions.assertThat;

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
        Pass pass = pass(bits);
        learner.learn(pass, eitherButNotBoth[bits] - learner.score(pass));
      }
      learner.step(0.005f * (500 - step) / 500);
    }

    for (int bits = 0; bits < 4; bits++) {
      assertThat(learner.score(pass(bits)) - eitherButNotBoth[bits]).isBetween(-0.02f, 0.02f);
    }
  }

  private static Pass pass(int bits) {
    Pass pass = new Pass();
    pass.inputs.add(2);
    for (int input = 0; input < 2; input++) {
      if ((bits >> input & 1) == 1) {
        pass.inputs.add(input);
      }
    }
    return pass;
  }
}
