package games.domino.core.player;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoppingTest {
  private static final int ENDLESS = 1_000_000;

  @ParameterizedTest
  @ValueSource(strings = {"draw:opening=free", "mexican-train"})
  void stoppedAtOnceTheyAnswerAsTheTrackerDoes(String rules) {
    assertAnswersUnsearched(choice(rules), () -> true);
  }

  @ParameterizedTest
  @ValueSource(strings = {"draw:opening=free", "chicken-foot"})
  void anInterruptStopsThemAndStaysSet(String rules) {
    PlayerView view = choice(rules);
    Thread.currentThread().interrupt();
    try {
      assertAnswersUnsearched(view, () -> false);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 17, 18, 19})
  void stoppedMidwayTheyAskNoMoreAndGiveWhatTheyHave(int allowed) {
    PlayerView view = choice("draw:opening=free");
    AtomicInteger byHint = new AtomicInteger();
    AtomicInteger byExpert = new AtomicInteger();

    List<MoveEstimate> estimates =
        Analysis.of(view, Seeds.generator(1), ENDLESS, () -> byHint.incrementAndGet() > allowed);
    Move move =
        Players.expert(ENDLESS, () -> byExpert.incrementAndGet() > allowed)
            .choose(view, Seeds.generator(1));

    assertThat(byHint).hasValue(allowed + 1);
    assertThat(byExpert).hasValue(allowed + 1);
    assertThat(view.legalMoves()).contains(move);
    assertThat(estimates)
        .hasSameSizeAs(view.legalMoves())
        .allSatisfy(estimate -> assertThat(estimate.winChance()).isBetween(0.0, 1.0));
    assertThat(estimates.stream().anyMatch(estimate -> estimate.winChance() != 0.5))
        .isEqualTo(allowed > 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"draw:opening=free", "mexican-train"})
  void aConditionThatNeverHoldsChangesNothing(String rules) {
    PlayerView view = choice(rules);

    assertThat(Analysis.of(view, Seeds.generator(1), 40, () -> false))
        .isEqualTo(Analysis.of(view, Seeds.generator(1), 40));
    assertThat(Players.expert(40, () -> false).choose(view, Seeds.generator(1)))
        .isEqualTo(Players.expert(40).choose(view, Seeds.generator(1)));
  }

  private static void assertAnswersUnsearched(PlayerView view, BooleanSupplier stop) {
    Move tracked = Players.tracker().choose(view, Seeds.generator(1));
    List<MoveEstimate> estimates = Analysis.of(view, Seeds.generator(1), ENDLESS, stop);

    assertThat(Players.expert(ENDLESS, stop).choose(view, Seeds.generator(1))).isEqualTo(tracked);
    assertThat(estimates.get(0).move()).isEqualTo(tracked);
    assertThat(estimates)
        .hasSameSizeAs(view.legalMoves())
        .allMatch(estimate -> estimate.winChance() == 1.0 / view.rules().sides());
  }

  /** The first view of a round with at least three moves. */
  private static PlayerView choice(String rules) {
    GameState state = GameState.deal(Rules.parse(rules), 1);
    while (state.legalMoves().size() < 3) {
      state = state.play(state.legalMoves().get(0));
    }
    return state.view();
  }
}
