package games.domino.core.play;

import static games.domino.core.Tables.finishRound;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Players;
import games.domino.core.search.Beliefs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The one suite that every preset passes. */
class EveryPresetTest {
  @ParameterizedTest
  @MethodSource("games.domino.core.Rules#presets")
  void aWholeMatchKeepsEveryPromise(Rules rules) {
    RandomGenerator random = Seeds.generator(1);
    Match match = finishRound(Match.start(rules, 1), Players.random(), random);
    while (!match.isOver()) {
      match = finishRound(match.nextRound(), Players.random(), random);
    }
    List<GameState> moments = new ArrayList<>();
    for (Optional<Match> at = Optional.of(match); at.isPresent(); at = at.get().previous()) {
      moments.add(at.get().round());
    }

    assertThat(Match.parse(match.toString())).isEqualTo(match);
    assertThat(Iterables.getLast(moments)).isEqualTo(Match.start(rules, 1).round());
    for (int n = 0; n < moments.size(); n += 1 + moments.size() / 20) {
      GameState state = moments.get(n);
      PlayerView view = state.view(n % rules.players());
      Invariants.check(state);
      assertThat(GameState.parse(state.toString())).isEqualTo(state);
      assertThat(PlayerView.fromMap(view.toMap())).isEqualTo(view);
      assertThat(Beliefs.of(view).sample(random).view(view.seat())).isEqualTo(view);
    }
  }
}
