package games.domino.core;
import java.util.ArrayList;
import games.domino.core.search.Beliefs;
import com.google.common.collect.Iterables;
import java.util.List;
import org.junit.jupiter.params.provider.MethodSource;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import games.domino.core.player.Players;
import java.util.random.RandomGenerator;
import static org.assertj.core.api.Assertions.assertThat;
import static games.domino.core.Tables.finishRound;

/** The one suite that every preset passes. */
class EveryPresetTest {
  @ParameterizedTest
  @MethodSource("games.domino.core.Rules#allPresets")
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
