package games.domino.bench.training;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import games.domino.core.Seeds;
import games.domino.core.player.internal.neural.Network.Pass;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainerTest {
  private final ByteArrayOutputStream log = new ByteArrayOutputStream();

  @TempDir Path folder;

  /** If this fails, the command no longer gives the shipped networks: train them anew. */
  @ParameterizedTest
  @CsvSource({
    "draw, 23de9e46cb77",
    "block, 5893a6d5dc8a",
    "fives, 8586e21229d5",
    "teams, ef6503baa4be"
  })
  void trainsAsItDidForTheShippedNetworks(String network, String hash) throws IOException {
    assertThat(run(network, folder.toString(), "400")).isZero();

    byte[] bytes = Files.readAllBytes(folder.resolve(network + ".network"));
    assertThat(Hashing.sha256().hashBytes(bytes).toString()).startsWith(hash);
  }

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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          draw            | the arguments are NETWORK FOLDER [ROUNDS]
          cuban .         | the networks are [draw, block, fives, teams], not 'cuban'
          draw absent     | absent is not a folder
          draw . 1e6      | ROUNDS must be a whole number from 200, not 1e6
          draw . 199      | not 199
          """)
  void refusesBadArgumentsBeforeItTrains(String args, String message) {
    assertThat(run(args.split(" "))).isEqualTo(2);
    assertThat(log.toString(UTF_8)).contains(message);
  }

  private int run(String... args) {
    return Trainer.run(args, new PrintStream(log, true, UTF_8));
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
