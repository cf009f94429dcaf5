package games.domino.core.internal.round;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import games.domino.core.internal.Access;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Few generated rules allow a sprint, so each kind of turn and ending is named here. */
class SprintTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "draw",
        "block",
        "partnership",
        "draw:hand=2",
        "draw:players=3,reserve=2",
        "draw:players=4,hand=3,draw=one",
        "draw:draw=one,opening=free",
        "block:set=9,hand=25"
      })
  void fromAnyMomentItEndsAsPlayingMoveByMoveDoes(String spec) {
    Player player = Players.random();
    for (int seed = 0; seed < 200; seed++) {
      GameState from = GameState.deal(Rules.parse(spec), seed);
      RandomGenerator looped = Seeds.generator(seed);
      RandomGenerator direct = Seeds.generator(seed);
      for (int moves = seed % 2 * (seed % 31); moves > 0 && !from.isOver(); moves--) {
        from = from.play(player.choose(from.view(), Seeds.generator(moves)));
      }
      GameState end = from;
      while (!end.isOver()) {
        end = end.play(player.choose(end.view(), looped));
      }

      assertThat(facts(from.playOut(player, direct))).isEqualTo(facts(end));
      assertThat(direct.nextLong()).isEqualTo(looped.nextLong());
    }
  }

  @Test
  void theOpeningTileMayBeTheLast() {
    GameState from =
        GameState.arrange(Rules.parse("block"))
            .hand(0, List.of(Tile.of(1, 2)))
            .hand(1, List.of(Tile.of(2, 3)))
            .turn(0)
            .build();

    assertThat(facts(from.playOut(Players.random(), Seeds.generator(1))))
        .isEqualTo(facts(from.play(from.legalMoves().get(0))));
  }

  private static List<Object> facts(GameState state) {
    PackedPosition end = (PackedPosition) Access.get().position(state);
    List<Object> facts = new ArrayList<>(List.of(end.status, end.lastMove, end.ends()));
    IntStream.range(0, state.rules().players()).mapToObj(end::hand).forEach(facts::add);
    facts.addAll(List.of(state.outcome(), state.moves()));
    return facts;
  }
}
