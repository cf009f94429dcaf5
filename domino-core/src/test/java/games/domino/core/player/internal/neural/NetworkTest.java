package games.domino.core.player.internal.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.ImmutableIntArray;
import games.domino.core.Rules;
import games.domino.core.internal.Access;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
  private final Network network = ShippedNetwork.DRAW.file().network();

  /** The counts leave each remainder of four. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 42, 43, 60})
  void scoresAsThePlainFormulaDoes(int count) {
    int[] on = new Random(count).ints(count, 0, network.first.length).toArray();
    Network.Pass pass = network.run(ImmutableIntArray.copyOf(on));

    double expected = 0;
    for (int narrow = 0; narrow < Network.NARROW; narrow++) {
      double sum = network.secondBias[narrow];
      for (int wide = 0; wide < Network.WIDE; wide++) {
        double unit = 0;
        for (int input : on) {
          unit += network.first[input][wide];
        }
        sum += Math.max(unit, 0) * network.second[wide][narrow];
      }
      expected += Math.max(sum, 0) * network.last[narrow];
    }
    assertThat((double) pass.score()).isCloseTo(expected, within(1e-3));
  }

  @Test
  void aWeightComesBackWithinHalfAStepOfItsRow() throws IOException {
    Network made = new Network(network.first.length);
    made.first[7][0] = -2.54f;
    made.first[7][1] = 0.333f;
    made.last[3] = 0.001f;

    Network read =
        NetworkFile.read(new ByteArrayInputStream(NetworkFile.write(List.of("draw"), made)))
            .network();

    assertThat(read.first[7]).containsExactly(made.first[7], within(0.01f));
    assertThat(read.last).containsExactly(made.last, within(1e-6f));
    assertThat(read.first[8]).containsOnly(0);
  }

  @Test
  void namesAResourceThatIsMissing() {
    assertThatIllegalStateException()
        .isThrownBy(() -> NetworkFile.load("absent.network"))
        .withMessageEndingWith("neural/absent.network is missing");
  }

  @Test
  void refusesWeightsThatDoNotSuitTheRulesNamed() {
    byte[] file = NetworkFile.write(List.of("cuban"), network);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> NetworkFile.read(new ByteArrayInputStream(file)))
        .withMessageContaining("its size does not suit its rules");
  }

  @ParameterizedTest
  @EnumSource
  void aShippedFileNamesItsPresets(ShippedNetwork shipped) {
    assertThat(shipped.file().specs()).isEqualTo(shipped.presets);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          draw:target=100,opening=free      | DRAW
          block:draw=until-playable         | DRAW
          block:rounds=5,lead=winner        | BLOCK
          all-fives:target=150              | FIVES
          jamaican:love=false               | TEAMS
          block:players=4,teams=true,hand=7 | TEAMS
          cuban:target=0                    | CUBAN
          fives-and-threes:target=121       | THREES
          draw:hand=5                       |
          draw:reserve=2                    |
          all-fives:players=4               |
          partnership:set=9                 |
          partnership:capicua=30            |
          mexican-train                     |
          """)
  void theOptionsAndNotTheNameChooseTheNetwork(String spec, ShippedNetwork expected) {
    Rules rules = Rules.parse(spec);
    ShippedNetwork.Game game = ShippedNetwork.gameOf(Access.get().variant(rules));

    assertThat(game == null ? null : game.shipped()).isEqualTo(expected);
  }
}
