package games.domino.core;

import static games.domino.core.Tables.round;
import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameStateTest {
  private final GameState state =
      round("all-fives", "5-5 0-0 0-1 / 1-2 1-3 2-3 / 4-4 0-5", "5-5 draw draw 0-5L");

  @Test
  void keepsItsMovesAndEveryDrawnTile() {
    assertThat(words(state.moves())).isEqualTo("5-5 draw draw 0-5L");
    assertThat(state.history())
        .map(PlayedMove::toString)
        .containsExactly(
            "seat 0: 5-5 scores 10",
            "seat 1: draw 4-4",
            "seat 1: draw 0-5",
            "seat 1: 0-5L scores 10");
    assertThat(state.history().get(1))
        .extracting(PlayedMove::seat, PlayedMove::move, PlayedMove::drawnTile, PlayedMove::points)
        .containsExactly(1, Move.draw(), Optional.of(Tile.of(4, 4)), 0);
    assertThat(List.of(state.playCount(), state.drawCount())).containsExactly(2, 2);
    assertThat(state.outcome()).isEmpty();
  }

  @Test
  void undoesMoveByMoveBackToTheDeal() {
    List<GameState> states =
        Stream.iterate(state, Objects::nonNull, at -> at.previous().orElse(null)).toList();

    assertThat(states).map(at -> at.boneyard().size()).containsExactly(20, 20, 21, 22, 22);
    assertThat(states).last().isEqualTo(GameState.of(state.rules(), state.deal()));
  }

  @Test
  void aSingleRoundIgnoresTheTarget() {
    GameState round = round("all-fives:target=5", "5-5 0-0 / 1-2 1-3", "5-5");

    assertThat(round.isOver()).isFalse();
    assertThat(round.context().target()).isZero();
    assertThat(GameState.deal(round.rules(), 1).context()).isEqualTo(round.context());
  }

  @Test
  void aSeedDealsTheSameForARoundAMatchAndAShuffle() {
    Rules rules = Rules.parse("cuban");

    assertThat(List.of(GameState.deal(rules, 42).deal(), Match.start(rules, 42).round().deal()))
        .containsOnly(Deal.shuffle(rules, 42));
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 2})
  void refusesASeatOrSideThatTheTableLacks(int index) {
    assertThatIndexOutOfBoundsException().isThrownBy(() -> state.hand(index));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> state.view(index));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> state.score(index));
  }
}
