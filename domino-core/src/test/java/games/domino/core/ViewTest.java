package games.domino.core;

import static games.domino.core.Tables.round;
import static games.domino.core.Tables.tiles;
import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewTest {
  private static final String TILES = "5-5 0-0 0-1 / 1-2 1-3 2-3 / 4-4 0-5";

  private final GameState state = round("all-fives", TILES, "5-5 draw draw 0-5L");

  @Test
  void showsASeatItsOwnTilesAndTheTable() {
    PlayerView view = state.view();

    assertThat(List.of(view.seat(), view.turn(), view.leader(), view.boneyardSize()))
        .containsExactly(0, 0, 0, 20);
    assertThat(words(view.hand())).isEqualTo("0-0 0-1");
    assertThat(words(view.legalMoves())).isEqualTo("0-0L 0-1L");
    assertThat(view.handSizes()).containsExactly(2, 4);
    assertThat(view.line()).isEqualTo(state.line());
    assertThat(view.rules()).isEqualTo(state.rules());
    assertThat(view.outcome()).isEmpty();
    assertThat(view.revealedHands()).isEmpty();
  }

  @Test
  void aPartnerIsOnTheSameSideButItsTilesAreUnseen() {
    GameState teams = round("partnership", "0-1 0-2 / 0-3 0-4 / 1-1 0-5 / 6-6 1-2", "6-6 pass");
    PlayerView view = teams.view(3);

    assertThat(List.of(view.seat(), view.side(), view.leader(), view.turn()))
        .containsExactly(3, 1, 3, 1);
    assertThat(view.unseenTiles())
        .hasSize(26)
        .isSorted()
        .containsAll(teams.hand(1))
        .doesNotContain(Tile.of(6, 6), Tile.of(1, 2));
  }

  @Test
  void aSeatOffTurnLearnsNothingFromLegalMoves() {
    assertThat(state.view(1).legalMoves()).isEmpty();
    assertThat(state.view(1).toMap()).containsEntry("legalMoves", List.of());
  }

  @Test
  void onlyTheSeatThatDrewSeesWhatItDrew() {
    assertThat(drawnTiles(state.view(1))).isEqualTo("4-4 0-5");
    assertThat(drawnTiles(state.view(0))).isEmpty();
    assertThat(drawnTiles(state.spectatorView())).isEmpty();
    assertThat(state.view(1).spectatorView()).isEqualTo(state.spectatorView());
  }

  @Test
  void theTextOfAViewNamesNoHiddenTile() {
    assertThat(state.view(0).toString())
        .contains("0-0", "0-1", "5-5")
        .doesNotContain("1-2", "1-3", "2-3", "4-4", "6-6");
    assertThat(state.spectatorView().toString())
        .contains("5-5")
        .doesNotContain("0-0", "0-1", "1-2", "4-4", "6-6");
  }

  @ParameterizedTest
  @ValueSource(classes = {PlayerView.class, SpectatorView.class, TableView.class, Line.class})
  void aSerializerThatReadsFieldsFindsOnlyNumbers(Class<?> type) {
    assertThat(type.getDeclaredFields())
        .allMatch(
            field ->
                field.getType().isPrimitive()
                    || Modifier.isTransient(field.getModifiers())
                    || field.isSynthetic());
  }

  @Test
  void aViewIsAMapOfPlainValues() {
    assertThat(state.view(1).toMap())
        .hasToString(
            """
        {seat=1, hand=[1-2, 1-3, 2-3, 4-4], legalMoves=[], rules=all-fives:hand=3, round=0, \
        target=0, multiplier=1, leader=0, turn=0, ends={L=0, R=5}, \
        line={opening=5-5, spinner=5-5, L=[5-0], R=[], U=[], D=[], endTotal=10, \
        counts={L=0, R=10}}, \
        history=[{seat=0, move=5-5, points=10, breakdown=[{side=0, reason=fives, points=10}]}, \
        {seat=1, move=draw, drawn=4-4}, \
        {seat=1, move=draw, drawn=0-5}, \
        {seat=1, move=0-5L, points=10, breakdown=[{side=1, reason=fives, points=10}]}], \
        handSizes=[2, 4], boneyardSize=20, scores=[10, 10], \
        board={layout=line, center=5-5, arms=[\
        {number=0, end=L, root=5-5, tiles=[5-0], value=0, count=0, marks=[]}, \
        {number=1, end=R, root=5-5, tiles=[], value=5, count=10, marks=[]}]}, \
        start={scores=[0, 0], rounds=0}}\
        """);
  }

  @Test
  void everyHandIsShownOnceTheRoundIsOver() {
    SpectatorView view = round("block", "6-6 4-5 / 0-1 1-2", "6-6 pass pass").spectatorView();

    assertThat(view.isOver()).isTrue();
    assertThat(view.revealedHands()).containsExactly(tiles("4-5"), tiles("0-1 1-2"));
    assertThat(view.toMap())
        .doesNotContainKeys("seat", "hand", "legalMoves")
        .containsEntry("hands", List.of(List.of("4-5"), List.of("0-1", "1-2")))
        .containsEntry(
            "outcome",
            Map.of(
                "breakdown",
                List.of(Map.of("side", 1, "reason", "pips", "points", 9)),
                "ending",
                "blocked",
                "winningSide",
                1,
                "winningSeat",
                1,
                "award",
                9,
                "points",
                List.of(0, 9),
                "pips",
                List.of(9, 4)));
  }

  private static String drawnTiles(TableView view) {
    return words(view.history().stream().flatMap(played -> played.drawnTile().stream()).toList());
  }
}
