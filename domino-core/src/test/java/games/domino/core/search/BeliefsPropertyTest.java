package games.domino.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.AnyGame;
import games.domino.core.GameState;
import games.domino.core.LayoutRule;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.testkit.DominoArbitraries;
import java.util.Random;
import java.util.random.RandomGenerator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class BeliefsPropertyTest implements AnyGame {
  @Provide
  Arbitrary<GameState> presetRounds() {
    return DominoArbitraries.statesUnder(
        Arbitraries.of(Rules.presets()).filter(rules -> rules.layoutRule() == LayoutRule.LINE));
  }

  @Provide
  Arbitrary<GameState> eightSeats() {
    return DominoArbitraries.statesUnder(
        Arbitraries.of(
                "mexican-train:players=8",
                "chicken-foot:players=8,set=12",
                "draw:players=8,set=12,hand=11",
                "draw:players=8,set=12,hand=2,redeal=1")
            .map(Rules::parse));
  }

  @Property(seed = "1", tries = 400)
  void everySampleGivesTheSameView(
      @ForAll("statesOfEveryKind") GameState state, @ForAll Random random) {
    assertSamplesAgree(state.view(random.nextInt(state.rules().players())));
  }

  @Property(seed = "4", tries = 40)
  void soItDoesAtTheLargestTables(@ForAll("eightSeats") GameState state) {
    assertSamplesAgree(state.view(7));
  }

  @Property(seed = "2", tries = 150)
  void equalViewsAndSeedsGiveEqualSamples(@ForAll("statesOfEveryKind") GameState state) {
    Beliefs beliefs = Beliefs.of(state.view());
    PlayerView twin = beliefs.sample(Seeds.generator(1)).view();

    assertThat(Beliefs.of(twin).sample(Seeds.generator(2)))
        .isEqualTo(beliefs.sample(Seeds.generator(2)));
  }

  @Property(seed = "3", tries = 500)
  void samplingIsExactUnderThePresetsOnALine(@ForAll("presetRounds") GameState state) {
    assertThat(Beliefs.of(state.view()).isExact()).isTrue();
  }

  private static void assertSamplesAgree(PlayerView view) {
    RandomGenerator random = Seeds.generator(1);
    Beliefs beliefs = Beliefs.of(view);
    for (int i = 0; i < 3; i++) {
      GameState sample = beliefs.sample(random);

      assertThat(sample.view(view.seat())).isEqualTo(view);
      // Sampling plays the moves unchecked, and reading a save checks each one.
      assertThat(GameState.parse(sample.toString())).isEqualTo(sample);
    }
  }
}
