package games.domino.core;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.base.Splitter;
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

@PropertyDefaults(tries = 300)
class ViewPropertyTest implements AnyGame {
  @Property(seed = "1", tries = 200)
  void statesThatDifferOnlyInHiddenTilesLookTheSame(
      @ForAll("statesOfEveryKind") GameState state, @ForAll Random random) {
    int seat = random.nextInt(state.rules().players());
    GameState twin = withHiddenTilesMoved(state, seat, random);
    Assume.that(!twin.equals(state));

    assertAlike(twin.view(seat), state.view(seat));
    assertAlike(twin.spectatorView(), state.spectatorView());
    assertThat(twin.view(seat).unseenTiles()).isEqualTo(state.view(seat).unseenTiles());
    assertThat(refusals(twin, seat)).isEqualTo(refusals(state, seat));
  }

  @Property(seed = "2")
  void unseenTilesAreThoseInOtherHandsAndTheBoneyard(@ForAll("statesOfEveryKind") GameState state) {
    List<Tile> hidden = new ArrayList<>(state.boneyard());
    for (int seat = 1; seat < state.rules().players(); seat++) {
      hidden.addAll(state.hand(seat));
    }
    Collections.sort(hidden);

    assertThat(state.view(0).unseenTiles()).isEqualTo(hidden);
  }

  @Property(seed = "3")
  void aViewsMapHoldsOnlyMapsListsStringsAndNumbers(@ForAll("statesOfEveryKind") GameState state) {
    assertThat(leaves(state.view().toMap())).hasOnlyElementsOfTypes(String.class, Integer.class);
  }

  private static void assertAlike(TableView view, TableView other) {
    assertThat(view).isEqualTo(other).hasSameHashCodeAs(other).hasToString(other.toString());
    assertThat(view.toMap()).isEqualTo(other.toMap());
    assertThat(view.board()).isEqualTo(other.board()).hasSameHashCodeAs(other.board());
    assertThat(view.board()).hasToString(other.board().toString());
  }

  private static List<String> refusals(GameState state, int seat) {
    return Tables.attempts(state, seat).stream()
        .map(
            move ->
                catchThrowableOfType(
                    IllegalMoveException.class, () -> state.play(seat, move).turn()))
        .map(refused -> refused == null ? "legal" : refused.reason() + " " + refused.getMessage())
        .toList();
  }

  /** Swaps unseen tiles in the save, and keeps the swaps under which the same moves were legal. */
  private static GameState withHiddenTilesMoved(GameState state, int seat, Random random) {
    List<Tile> unseen = state.view(seat).unseenTiles();
    GameState twin = state;
    for (int swap = 0; swap < 6 && !state.isOver(); swap++) {
      String one = unseen.get(random.nextInt(unseen.size())).toString();
      String other = unseen.get(random.nextInt(unseen.size())).toString();
      String save =
          Splitter.on(' ')
              .splitToStream(twin.toString())
              .map(word -> word.equals(one) ? other : word.equals(other) ? one : word)
              .collect(joining(" "));
      // Who opens is public, and the rules may make it depend on the deal.
      twin = read(save).filter(read -> read.leader() == state.leader()).orElse(twin);
    }
    return twin;
  }

  private static Optional<GameState> read(String save) {
    try {
      return Optional.of(GameState.parse(save));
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
