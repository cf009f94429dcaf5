package games.domino.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.testkit.DominoArbitraries;
import java.util.random.RandomGenerator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class BeliefsPropertyTest {
  @Provide
  Arbitrary<GameState> rounds() {
    return Arbitraries.oneOf(
        DominoArbitraries.matches().map(Match::round), DominoArbitraries.finishedStates());
  }

  @Provide
  Arbitrary<GameState> presetRounds() {
    return Arbitraries.of(Rules.presets()).flatMap(DominoArbitraries::states);
  }

  @Property(seed = "1", tries = 400)
  void everySampleGivesTheSameView(@ForAll("rounds") GameState state) {
    RandomGenerator random = Seeds.generator(1);
    for (int seat = 0; seat < state.rules().players(); seat++) {
      PlayerView view = state.view(seat);
      Beliefs beliefs = Beliefs.of(view);
      for (int i = 0; i < 3; i++) {
        assertThat(beliefs.sample(random).view(seat)).isEqualTo(view);
      }
    }
  }

  @Property(seed = "2", tries = 200)
  void equalViewsAndSeedsGiveEqualSamples(@ForAll("rounds") GameState state) {
    Beliefs beliefs = Beliefs.of(state.view());
    PlayerView twin = beliefs.sample(Seeds.generator(1)).view();

    assertThat(Beliefs.of(twin).sample(Seeds.generator(2)))
        .isEqualTo(beliefs.sample(Seeds.generator(2)));
  }

  @Property(seed = "3", tries = 300)
  void samplingIsExactUnderEveryPreset(@ForAll("presetRounds") GameState state) {
    assertThat(Beliefs.of(state.view()).isExact()).isTrue();
  }
}
