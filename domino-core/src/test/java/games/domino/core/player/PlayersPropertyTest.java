package games.domino.core.player;

import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.AnyGame;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.search.Beliefs;
import games.domino.core.testkit.DominoArbitraries;
import games.domino.core.testkit.PlayerContract;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PlayersPropertyTest implements AnyGame {
  private static final List<Player> PLAYERS =
      List.of(
          Players.random(),
          Players.heaviestTile(),
          Players.tracker(),
          Players.expert(2),
          Players.learned(),
          Players.level(3));

  @Provide
  Arbitrary<GameState> decisions() {
    return DominoArbitraries.matches().map(Match::round).filter(state -> !state.isOver());
  }

  @Property(seed = "5", tries = 150)
  void analysisIsSoundUnderAnyRules(@ForAll("decisions") GameState state) {
    assertThat(Analysis.of(state.view(), Seeds.generator(1), 3))
        .allSatisfy(estimate -> assertThat(estimate.winChance()).isBetween(0.0, 1.0))
        .allSatisfy(estimate -> assertThat(estimate.matchChance()).isBetween(0.0, 1.0))
        .map(MoveEstimate::move)
        .containsExactlyInAnyOrderElementsOf(state.legalMoves());
  }

  @Property(seed = "1", tries = 60)
  void allKeepTheContract(@ForAll("rules") Rules rules) {
    for (Player player : PLAYERS) {
      PlayerContract.of(() -> player).withGames(2).check(rules);
    }
  }

  @Property(seed = "2", tries = 100)
  void hiddenTilesChangeNoChoice(@ForAll("decisions") GameState state) {
    PlayerView view = state.view();
    PlayerView twin = Beliefs.of(view).sample(Seeds.generator(1)).view();

    for (Player player :
        List.of(
            Players.tracker(),
            Players.expert(40),
            Players.learned(),
            Players.level(6),
            Players.counter(Players::heaviestTile, 4))) {
      assertThat(player.choose(twin, Seeds.generator(2)))
          .isEqualTo(player.choose(view, Seeds.generator(2)));
    }
    assertThat(Analysis.of(twin, Seeds.generator(2), 5))
        .isEqualTo(Analysis.of(view, Seeds.generator(2), 5));
  }

  @Property(seed = "3", tries = 150)
  void analysisGivesEveryLegalMoveAChanceBestFirst(@ForAll("decisions") GameState state) {
    assertThat(Analysis.of(state.view(), Seeds.generator(1), 17))
        .satisfiesAnyOf(
            all -> assertThat(all).isSortedAccordingTo(MoveEstimate.BEST_FOR_MATCH),
            all -> assertThat(all).isSortedAccordingTo(comparingDouble(each -> -each.winChance())))
        .allSatisfy(estimate -> assertThat(estimate.winChance()).isBetween(0.0, 1.0))
        .map(MoveEstimate::move)
        .containsExactlyInAnyOrderElementsOf(state.legalMoves());
  }
}
