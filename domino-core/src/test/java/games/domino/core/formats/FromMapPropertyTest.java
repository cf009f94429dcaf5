package games.domino.core.formats;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.AnyGame;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.PlayerView;
import games.domino.core.Seeds;
import games.domino.core.SpectatorView;
import games.domino.core.TableView;
import games.domino.core.Tile;
import games.domino.core.player.Analysis;
import games.domino.core.player.MoveEstimate;
import games.domino.core.search.Beliefs;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FromMapPropertyTest implements AnyGame {
  private static final List<IntFunction<Number>> NUMBER_TYPES =
      List.of(n -> (double) n, n -> (long) n, n -> new BigDecimal(n + ".00"));
  private static final List<Object> JUNK =
      List.of(
          -1,
          0,
          1,
          2,
          7,
          0.5,
          1e18,
          Double.NaN,
          Integer.MAX_VALUE,
          true,
          "",
          "x",
          "draw",
          "pass",
          "0-0",
          "6-6",
          "12-12",
          "1-2L",
          "6-6@0",
          "0-1@29",
          "mexican-train",
          "draw:players=8",
          List.of(),
          List.of(List.of()),
          List.of(1),
          Map.of(),
          Map.of("seat", 0));

  @Property(seed = "1", tries = 500)
  void theKeysThatFollowFromOthersMayAllBeLeftOut(@ForAll("statesOfEveryKind") GameState state) {
    Map<String, Object> map = new HashMap<>(state.view().toMap());
    map.keySet()
        .retainAll(
            List.of(
                "seat",
                "hand",
                "rules",
                "round",
                "target",
                "multiplier",
                "leader",
                "history",
                "start",
                "hands",
                "match"));
    assertSame(PlayerView.fromMap(map), state.view());
  }

  @Property(seed = "1", tries = 500)
  void everyViewComesBackWithNumbersOfAnyType(
      @ForAll("statesOfEveryKind") GameState state, @ForAll Random random) {
    IntFunction<Number> numbers = oneOf(NUMBER_TYPES, random);
    PlayerView view = state.view(random.nextInt(state.rules().players()));
    SpectatorView spectator = state.spectatorView();

    assertSame(PlayerView.fromMap(PlainData.copy(view.toMap(), numbers)), view);
    assertSame(SpectatorView.fromMap(PlainData.copy(spectator.toMap(), numbers)), spectator);
  }

  @Property(seed = "2", tries = 200)
  void aDamagedMapIsRefusedByAKeyOrGivesAViewThatAgreesWithIt(
      @ForAll("statesOfEveryKind") GameState state, @ForAll Random random) {
    boolean seated = random.nextInt(4) > 0;
    Map<String, Object> sent =
        seated
            ? state.view(random.nextInt(state.rules().players())).toMap()
            : state.spectatorView().toMap();
    Map<String, Object> values = PlainData.byPath(sent);
    for (int attempt = 0; attempt < 15; attempt++) {
      // The key comes first, or nearly all damage would fall on the long history.
      String key = oneOf(List.copyOf(sent.keySet()), random);
      String path =
          oneOf(values.keySet().stream().filter(at -> at.startsWith(key)).toList(), random);
      Object damage =
          switch (random.nextInt(4)) {
            case 0 -> null;
            case 1 -> oneOf(JUNK, random);
            default -> somethingLike(values.get(path), state, random);
          };
      Map<String, Object> map = PlainData.copy(sent, n -> n);
      PlainData.set(map, path, damage);

      assertRefusedOrAgreed(map, seated, path + "=" + damage);
    }
  }

  @Property(seed = "3", tries = 300)
  void notesFromARealTableGiveTheViewOfTheSeatOnTurn(@ForAll("unusualMatches") Match match) {
    Assume.that(!match.round().isOver());
    PlayerView view = match.view();
    GameState start = GameState.of(match.rules(), match.round().deal(), view.context());
    String notes =
        view.history().stream()
            .map(played -> played.move() + played.drawnTile().map(tile -> ":" + tile).orElse(""))
            .collect(joining(" "));

    for (List<Tile> hand : List.of(view.hand(), start.hand(view.seat()))) {
      assertSame(PlayerView.onTurn(view.rules(), view.context(), view.seat(), hand, notes), view);
    }
  }

  /** The copy stands on made-up hidden tiles, so this also shows that a hint reads none. */
  @Property(seed = "4", tries = 120)
  void aClientGetsTheHintThatTheServerWould(@ForAll("statesOfEveryKind") GameState state) {
    Assume.that(state.legalMoves().size() > 1);
    List<MoveEstimate> hint = Analysis.of(state.view(), Seeds.generator(1), 4);

    assertThat(hint)
        .map(MoveEstimate::move)
        .containsExactlyInAnyOrderElementsOf(state.legalMoves());
    assertThat(Analysis.of(PlayerView.fromMap(state.view().toMap()), Seeds.generator(1), 4))
        .isEqualTo(hint);
  }

  private static Object somethingLike(Object value, GameState state, Random random) {
    if (value instanceof Double number) {
      return number + (random.nextBoolean() ? 1 : -1);
    }
    String tile = oneOf(state.rules().tiles(), random).toString();
    return value.toString().replaceFirst("\\d+-\\d+|draw$|pass$", tile);
  }

  private static void assertRefusedOrAgreed(
      Map<String, Object> map, boolean seated, String damage) {
    TableView view;
    try {
      view = seated ? PlayerView.fromMap(map) : SpectatorView.fromMap(map);
    } catch (IllegalArgumentException refused) {
      assertThat(refused).as(damage).hasMessageMatching("the view's keys? '\\w.*");
      return;
    } catch (RuntimeException crash) {
      throw new AssertionError(damage, crash);
    }
    assertThat(
            PlainData.byPath(view.toMap()).entrySet().containsAll(PlainData.byPath(map).entrySet()))
        .as("%s gave %s", damage, view)
        .isTrue();
    if (view instanceof PlayerView seat) {
      assertThat(Beliefs.of(seat).sample(Seeds.generator(1)).view(seat.seat()))
          .as(damage)
          .isEqualTo(seat);
    }
  }

  private static void assertSame(TableView copy, TableView view) {
    assertThat(copy).isEqualTo(view).hasSameHashCodeAs(view);
    assertThat(copy.toMap()).isEqualTo(view.toMap());
  }

  private static <T> T oneOf(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
