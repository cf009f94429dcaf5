package games.domino.core.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import games.domino.core.player.Players;
import games.domino.core.search.Beliefs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ViewEncoderPropertyTest {
  static Stream<Rules> rules() {
    Stream<String> mixes =
        Stream.of(
            "draw:players=3,draw=one,spinner=true",
            "block:players=8,set=12,no-blank=true",
            "mexican-train:players=8,rounds=2",
            "chicken-foot:players=2,set=12,toes=6,rounds=2");
    return Stream.concat(Rules.presets().stream(), mixes.map(Rules::parse));
  }

  /** Random moments of random matches, the ends of rounds among them. */
  static List<GameState> states(Rules rules, int count) {
    RandomGenerator random = Seeds.generator(5);
    List<GameState> states = new ArrayList<>();
    Match match = Match.start(rules, 0);
    while (states.size() < count) {
      match = match.play(Players.random().choose(match.view(), random));
      if (random.nextInt(20) == 0) {
        states.add(match.round());
      }
      if (match.round().isOver()) {
        match = match.isOver() ? Match.start(rules, random.nextLong()) : match.nextRound();
      }
    }
    return states;
  }

  @ParameterizedTest
  @MethodSource("rules")
  void nothingChangesWhenOnlyHiddenTilesDo(Rules rules) {
    ViewEncoder encoder = ViewEncoder.of(rules);
    RandomGenerator random = Seeds.generator(6);
    int otherDeals = 0;
    for (GameState state : states(rules, 20)) {
      PlayerView view = state.view(random.nextInt(rules.players()));
      GameState other = Beliefs.of(view).sample(random);
      otherDeals += other.deal().equals(state.deal()) ? 0 : 1;

      assertArrayEquals(encoder.observation(view), encoder.observation(other.view(view.seat())));
      assertArrayEquals(encoder.mask(view), encoder.mask(other.view(view.seat())));
    }
    assertThat(otherDeals).isGreaterThan(10);
  }

  @ParameterizedTest
  @MethodSource("rules")
  void whatAnObservationSaysIsTrue(Rules rules) {
    List<Tile> set = Rules.block().toBuilder().highestValue(rules.highestValue()).build().tiles();
    int values = rules.highestValue() + 1;
    for (GameState state : states(rules, 100)) {
      PlayerView view = state.view();
      var parts = ViewEncoderTest.parts(view);

      assertThat(parts.values().stream().flatMap(part -> part.values().stream()))
          .allMatch(number -> number > 0 && number <= 1);
      assertThat(parts.get("hand").keySet().stream().map(set::get)).isEqualTo(view.hand());
      assertThat(parts.get("unseen").keySet().stream().map(set::get)).isEqualTo(view.unseenTiles());
      for (int index : parts.getOrDefault("lacks", Map.of()).keySet()) {
        int seat = (view.seat() + index / values) % rules.players();
        List<Tile> hand = new ArrayList<>(state.hand(seat));
        state.history().get(state.history().size() - 1).drawnTile().ifPresent(hand::remove);
        assertThat(hand).noneMatch(tile -> tile.has(index % values));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("rules")
  void eachLegalMoveHasAnActionOfItsOwn(Rules rules) {
    ViewEncoder encoder = ViewEncoder.of(rules);
    for (GameState state : states(rules, 100)) {
      PlayerView view = state.view();
      byte[] mask = new byte[encoder.actionCount()];
      for (Move move : view.legalMoves()) {
        int action = encoder.action(view, move);
        assertThat(encoder.move(view, action)).isEqualTo(move);
        mask[action] = 1;
      }
      if (!state.isOver()) {
        assertArrayEquals(mask, encoder.mask(view));
      }
    }
  }
}
