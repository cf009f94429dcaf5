package games.domino.core;

import static games.domino.core.Tables.finishRound;
import static games.domino.core.Tables.match;
import static games.domino.core.Tables.outcome;
import static games.domino.core.Tables.play;
import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import com.google.common.testing.EqualsTester;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What all values share: equality by value, and collections that cannot be changed. */
class ValueTest {
  private static final String TILES = "5-5 2-5 0-0 0-1 / 0-5 1-5 1-2 1-3";
  private static final String SWAPPED = "5-5 2-5 0-0 0-1 / 0-5 1-5 1-2 1-4";

  @Test
  void tilesMovesRulesDealsAndOutcomesAreEqualByValue() {
    new EqualsTester()
        .addEqualityGroup(Tile.of(3, 5), Tile.parse("5-3"))
        .addEqualityGroup(Tile.of(3, 6))
        .addEqualityGroup(Move.open(Tile.of(3, 5)), Move.parse("5-3"))
        .addEqualityGroup(Move.parse("3-5L"))
        .addEqualityGroup(
            Rules.draw(), Rules.parse("draw"), Rules.parse("block:draw=until-playable"))
        .addEqualityGroup(Rules.parse("draw:lead=winner"))
        .addEqualityGroup(Deal.shuffle(Rules.draw(), 1), Deal.shuffle(Rules.block(), 1))
        .addEqualityGroup(round("draw", TILES, "").deal())
        .addEqualityGroup(round("draw", TILES + " / 6-6", "").deal())
        .addEqualityGroup(round("draw", "0-5 1-5 1-2 1-3 / 5-5 2-5 0-0 0-1", "").deal())
        .addEqualityGroup(
            outcome("block", "6-6 0-3 / 0-1 0-2", "6-6 pass pass"),
            Outcome.parse("blocked: tie; points 0 0; pips 3 3"))
        .addEqualityGroup(Outcome.parse("blocked: tie; points 0 0; pips 4 4"))
        .testEquals();
  }

  @Test
  void statesAreEqualWhenRulesDealContextAndMovesAre() {
    new EqualsTester()
        .addEqualityGroup(
            round("draw", TILES, "5-5 0-5L"), round("block:draw=until-playable", TILES, "5-5 0-5L"))
        .addEqualityGroup(round("draw", TILES, "5-5 0-5R"))
        .addEqualityGroup(round("draw", SWAPPED, "5-5 0-5L"))
        .addEqualityGroup(round("draw:target=50", TILES, "5-5 0-5L"))
        .addEqualityGroup(match("draw:target=50", TILES, "5-5 0-5L").round())
        .addEqualityGroup(round("draw", TILES, "").context(), round("block", SWAPPED, "").context())
        .addEqualityGroup(match("draw:target=50", TILES, "").round().context())
        .testEquals();
  }

  @Test
  void matchesAreEqualWhenSeedsAndRoundsAre() {
    Match seeded = Match.start(Rules.parse("partnership"), 1);

    new EqualsTester()
        .addEqualityGroup(seeded, Match.start(seeded.rules(), 1))
        .addEqualityGroup(Match.of(seeded.rules(), seeded.round().deal()))
        .addEqualityGroup(play(seeded, "6-6"))
        .testEquals();
  }

  @Test
  void viewsAreEqualWhenTheyShowTheSame() {
    GameState state = round("draw", TILES, "5-5");
    GameState swapped = round("draw", SWAPPED, "5-5");
    GameState later = round("draw", TILES, "5-5 0-5L");

    new EqualsTester()
        .addEqualityGroup(state.view(0), swapped.view(0))
        .addEqualityGroup(state.view(1))
        .addEqualityGroup(swapped.view(1))
        .addEqualityGroup(later.view(0))
        .addEqualityGroup(round("block", TILES, "5-5").view(0))
        .addEqualityGroup(state.spectatorView(), swapped.spectatorView())
        .addEqualityGroup(later.spectatorView())
        .addEqualityGroup(round("block", "6-6 0-3 / 0-1 0-2", "6-6 pass pass").spectatorView())
        .addEqualityGroup(round("block", "6-6 1-2 / 0-1 0-2", "6-6 pass pass").spectatorView())
        .testEquals();
  }

  @Test
  void linesAndTheirPartsAreEqualWhenTheyLookTheSame() {
    GameState state = round("draw", TILES, "5-5 0-5L 2-5R");
    GameState other = round("draw", "5-5 0-5 0-0 0-1 / 2-5 1-5 1-2 1-3", "5-5 2-5R 0-5L");
    GameState drew = round("draw", "6-6 0-0 / 1-2 1-3 / 4-4", "6-6 draw");

    new EqualsTester()
        .addEqualityGroup(state.line(), other.line())
        .addEqualityGroup(round("draw:spinner=true", TILES, "5-5 0-5L 2-5R").line())
        .addEqualityGroup(round("draw", TILES, "5-5").line())
        .addEqualityGroup(drew.line())
        .addEqualityGroup(state.line().arm(End.LEFT).get(0), other.line().arm(End.LEFT).get(0))
        .addEqualityGroup(state.line().arm(End.RIGHT).get(0))
        .addEqualityGroup(round("draw:opening=free", TILES, "0-0 0-5L").line().arm(End.LEFT).get(0))
        .addEqualityGroup(state.history().get(0), other.history().get(0))
        .addEqualityGroup(round("all-fives", TILES, "5-5").history().get(0))
        .addEqualityGroup(state.history().get(1))
        .addEqualityGroup(other.history().get(1))
        .addEqualityGroup(other.history().get(2))
        .addEqualityGroup(drew.history().get(1))
        .addEqualityGroup(drew.view(0).history().get(1))
        .testEquals();
  }

  @Test
  void boardsScoreItemsAndMatchOutcomesAreEqualByValue() {
    String trains = "mexican-train:players=2,set=6,hand=5,draw=none";
    Match match = Match.start(Rules.parse("partnership"), 1);
    List<PlayedMove> history = round("all-fives", TILES, "5-5 0-5L").history();

    new EqualsTester()
        .addEqualityGroup(
            round("draw", TILES, "5-5").board(), round("block", SWAPPED, "5-5").board())
        .addEqualityGroup(round("draw", TILES, "5-5 0-5L").board())
        .addEqualityGroup(round(trains, TILES, "").board(), round(trains, SWAPPED, "").board())
        .addEqualityGroup(round(trains, TILES, "pass").board())
        .addEqualityGroup(round("chicken-foot:players=2,set=6", TILES, "").board())
        .addEqualityGroup(
            history.get(0).breakdown(),
            round("all-fives", SWAPPED, "5-5").history().get(0).breakdown())
        .addEqualityGroup(history.get(1).breakdown())
        .addEqualityGroup(match.resign(0).outcome(), play(match, "6-6").resign(0).outcome())
        .addEqualityGroup(match.resign(2).outcome())
        .testEquals();
  }

  /** Found by reflection, so that a method added later is checked too. */
  @Test
  void noCollectionThatAValueReturnsCanBeChanged() throws ReflectiveOperationException {
    Match over = finishRound(Match.start(Rules.parse("all-fives"), 3));
    List<Object> found = new ArrayList<>(List.of(Rules.presets(), Move.parseAll("pass")));
    for (GameState state : List.of(over.round(), over.round().previous().orElseThrow())) {
      found.addAll(
          List.of(state.hand(0), state.hand(1), state.deal().hand(0), state.line().arm(End.LEFT)));
      for (Object value :
          List.of(
              over,
              state,
              state.rules(),
              state.deal(),
              state.context(),
              state.line(),
              state.board(),
              state.board().arms().get(0),
              state.history().get(0),
              over.round().outcome().orElseThrow(),
              over.resign(0).outcome().orElseThrow(),
              state.view(),
              state.spectatorView())) {
        for (Method method : value.getClass().getMethods()) {
          if (method.getParameterCount() == 0
              && (Map.class.isAssignableFrom(method.getReturnType())
                  || Collection.class.isAssignableFrom(method.getReturnType()))) {
            found.add(method.invoke(value));
          }
        }
      }
    }

    assertThat(found).hasSizeGreaterThan(50).allSatisfy(ValueTest::assertUnchangeable);
  }

  @Test
  void listsOverMasksBehaveLikeAnyList() {
    GameState state = round("draw", TILES, "5-5");

    for (List<?> list : List.of(state.hand(1), state.legalMoves())) {
      new EqualsTester().addEqualityGroup(list, new ArrayList<>(list)).testEquals();
      assertThat(list.containsAll(new ArrayList<>(list))).isTrue();
      assertThat(Stream.of(null, "0-5", Tile.of(5, 5), Move.pass())).noneMatch(list::contains);
      assertThatIndexOutOfBoundsException().isThrownBy(() -> list.get(-1));
      assertThatIndexOutOfBoundsException().isThrownBy(() -> list.get(list.size()));
    }
  }

  private static void assertUnchangeable(Object value) {
    if (value instanceof Map<?, ?> map) {
      assertThatExceptionOfType(UnsupportedOperationException.class)
          .isThrownBy(() -> map.put(null, null));
      map.values().forEach(ValueTest::assertUnchangeable);
    } else if (value instanceof List<?> list) {
      assertThatExceptionOfType(UnsupportedOperationException.class)
          .isThrownBy(() -> list.add(null));
      if (!list.isEmpty()) {
        assertThatExceptionOfType(UnsupportedOperationException.class)
            .isThrownBy(() -> list.set(0, null));
        assertThatExceptionOfType(UnsupportedOperationException.class).isThrownBy(list::clear);
      }
      list.forEach(ValueTest::assertUnchangeable);
    }
  }
}
