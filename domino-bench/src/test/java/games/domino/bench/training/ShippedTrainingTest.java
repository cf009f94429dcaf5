package games.domino.bench.training;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import games.domino.core.player.internal.neural.ShippedNetwork;
import games.domino.core.player.internal.neural.Trainer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShippedTrainingTest {
  /** If this fails, the command no longer gives the shipped networks: train them anew. */
  @ParameterizedTest
  @CsvSource({
    "DRAW, 7000000, 23de9e46cb77",
    "BLOCK, 1000000, 5893a6d5dc8a",
    "FIVES, 400000, 8586e21229d5",
    "TEAMS, 3000000, ef6503baa4be",
    "CUBAN, 385400, 00ddd451cee1",
    "THREES, 1300200, 55dc5455982b"
  })
  void trainsAsItDidForTheShippedNetworks(ShippedNetwork shipped, int rounds, String hash) {
    Trainer whole = ShippedTraining.trainer(shipped);

    byte[] file = ShippedTraining.train(shipped, new Trainer(whole.lessons(), 400));

    int header = ("domino network 1\n" + String.join(" ", shipped.presets) + "\n").length();
    int weights = file.length - header - Integer.BYTES;
    assertThat(whole.rounds()).isEqualTo(rounds);
    assertThat(Hashing.sha256().hashBytes(file, header, weights).toString()).startsWith(hash);
  }
}
