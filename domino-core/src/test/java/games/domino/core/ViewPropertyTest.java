package games.domino.core;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.IllegalMoveException.Reason;
import games.domino.core.testkit.DominoArbitraries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;

@PropertyDefaults(tries = 200)
class ViewPropertyTest implements AnyGame {
  @Property(seed = "1")
  void statesThatDifferOnlyInHiddenTilesLookTheSame(
      @ForAll("matches") Match match, @ForAll Random random) {
    GameState state = match.round();
    int seat = random.nextInt(state.rules().players());
    GameState twin = withHiddenTilesMoved(state, seat, random);
    Assume.that(!twin.equals(state));

    assertAlike(twin.view(seat), state.view(seat));
    assertAlike(twin.spectatorView(), state.spectatorView());
    assertThat(twin.view(seat).unseenTiles()).isEqualTo(state.view(seat).unseenTiles());
    assertThat(refusals(twin, seat)).isEqualTo(refusals(state, seat));
  }

  @Property(seed = "2")
  void unseenTilesAreThoseInOtherHandsAndTheBoneyard(@ForAll("states") GameState state) {
    List<Tile> hidden = new ArrayList<>(state.boneyard());
    for (int seat = 1; seat < state.rules().players(); seat++) {
      hidden.addAll(state.hand(seat));
    }
    Collections.sort(hidden);

    assertThat(state.view(0).unseenTiles()).isEqualTo(hidden);
  }

  @Property(seed = "3")
  void aViewsMapHoldsOnlyMapsListsStringsAndNumbers(@ForAll("states") GameState state) {
    assertThat(leaves(state.view().toMap())).hasOnlyElementsOfTypes(String.class, Integer.class);
  }

  private static void assertAlike(TableView view, TableView other) {
    assertThat(view).isEqualTo(other).hasSameHashCodeAs(other).hasToString(other.toString());
    assertThat(view.toMap()).isEqualTo(other.toMap());
    assertThat(view.line()).isEqualTo(other.line()).hasSameHashCodeAs(other.line());
  }

  private static List<Optional<Reason>> refusals(GameState state, int seat) {
    return DominoArbitraries.moves()
        .allValues()
        .orElseThrow()
        .map(move -> state.whyIllegal(seat, move))
        .toList();
  }

  /** Swaps unseen tiles in the deal, and keeps the swaps under which the same moves were legal. */
  private static GameState withHiddenTilesMoved(GameState state, int seat, Random random) {
    List<Tile> unseen = state.view(seat).unseenTiles();
    GameState twin = state;
    for (int swap = 0; swap < 10 && !state.isOver(); swap++) {
      String one = unseen.get(random.nextInt(unseen.size())).toString();
      String other = unseen.get(random.nextInt(unseen.size())).toString();
      Deal deal =
          Deal.parse(
              twin.deal().toString().replace(one, "?").replace(other, one).replace("?", other));
      twin = replayed(state, deal).orElse(twin);
    }
    return twin;
  }

  private static Optional<GameState> replayed(GameState state, Deal deal) {
    try {
      return Optional.of(GameState.of(state.rules(), deal, state.context()).playAll(state.moves()))
          .filter(twin -> twin.leader() == state.leader());
    } catch (IllegalArgumentException impossible) {
      return Optional.empty();
    }
  }

  private static Stream<Object> leaves(Object value) {
    if (value instanceof Map<?, ?> map) {
      return leaves(List.of(List.copyOf(map.keySet()), List.copyOf(map.values())));
    }
    return value instanceof List<?> list
        ? list.stream().flatMap(ViewPropertyTest::leaves)
        : Stream.of(value);
  }
}
