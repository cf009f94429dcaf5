package games.domino.core.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CounterTest {
  private static final Player LAST =
      (view, random) -> view.legalMoves().get(view.legalMoves().size() - 1);

  /** Seeded, so the scores are fixed. */
  @Test
  void knowingTheOpponentPays() {
    double knowing = Duels.score("block", Players.counter(() -> LAST, 100), LAST, 600);
    double mistaken = Duels.score("block", Players.counter(Players::tracker, 100), LAST, 600);

    assertThat(knowing).isGreaterThan(mistaken + 0.02);
  }

  /** Where a tile fits both ends, {@code heaviest} takes the left, so the two are not alike. */
  @Test
  void tellsTwinMovesApartIfItsModelDoes() {
    Player counter = Players.counter(Players::heaviestTile, 200);
    List<End> chosen = new ArrayList<>();
    for (int seed = 0; seed < 30; seed++) {
      GameState start = GameState.deal(Rules.block(), seed);
      PlayerView view = start.play(start.legalMoves().get(0)).view();
      if (view.line().opening().orElseThrow().isDouble()) {
        counter.choose(view, Seeds.generator(seed)).end().ifPresent(chosen::add);
      }
    }

    assertThat(chosen).contains(End.LEFT, End.RIGHT);
  }

  @Test
  void aBuiltInModelPlaysAsTheSameOneBehindTheInterface() {
    Player wrapped = (view, random) -> Players.heaviestTile().choose(view, random);
    GameState start = GameState.deal(Rules.parse("partnership"), 3);

    assertThat(start.playOut(Players.counter(() -> wrapped, 40), Seeds.generator(1)))
        .isEqualTo(
            start.playOut(
                Players.named("counter:against=heaviest,samples=40"), Seeds.generator(1)));
  }

  /** The real opponent is {@code random}, so none of these foresees its moves. */
  @ParameterizedTest
  @ValueSource(strings = {"draw", "cuban", "chicken-foot:players=2"})
  void noModelCrashesOrStallsIt(String spec) {
    List<Supplier<Player>> models =
        List.of(
            Players::random,
            Players::expert,
            () -> Players.counter(Players::expert),
            () -> null,
            () -> (view, random) -> null,
            () -> (view, random) -> Move.parse("12-12R"),
            () ->
                (view, random) -> {
                  throw new AssertionError("broken");
                },
            () -> {
              throw new IllegalStateException("cannot be made");
            });
    PlayerView view = lateChoice(spec);

    for (Supplier<Player> model : models) {
      assertThat(Players.counter(model, 8).choose(view, Seeds.generator(1)))
          .isIn(view.legalMoves());
    }
  }

  @Test
  void aWrongModelIsAskedABoundedNumberOfTimes() {
    AtomicInteger asked = new AtomicInteger();
    Player wrong =
        (view, random) -> {
          asked.incrementAndGet();
          return LAST.choose(view, random);
        };

    var unused = Players.counter(() -> wrong, 100).choose(lateChoice("cuban"), Seeds.generator(1));

    assertThat(asked).hasValueBetween(100, 30_000);
  }

  @Test
  void interruptedItPlaysAsTracker() {
    PlayerView view = lateChoice("draw");
    Move tracked = Players.tracker().choose(view, Seeds.generator(1));
    Thread.currentThread().interrupt();
    try {
      assertThat(Players.counter(Players::random, 1_000_000).choose(view, Seeds.generator(1)))
          .isEqualTo(tracked);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void refusesAModelThatItDoesNotKnow() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Players.named("counter:against=heavist"))
        .withMessageContaining("heavist");
  }

  /** The last choice of a random round. */
  private static PlayerView lateChoice(String spec) {
    GameState state =
        GameState.deal(Rules.parse(spec), 1).playOut(Players.random(), Seeds.generator(1));
    while (state.view().distinctMoves().size() < 2) {
      state = state.previous().orElseThrow();
    }
    return state.view();
  }
}
