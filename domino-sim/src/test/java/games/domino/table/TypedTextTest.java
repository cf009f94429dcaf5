package games.domino.table;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Players;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "3-5",
        "[3|5]",
        "3|5",
        "3:5",
        "3/5",
        "3 5",
        "3 - 5",
        "3\u20135",
        "3\u20145",
        "3\u20115",
        "3\u22125",
        "3\u00a05"
      })
  void aTileReadsTheSameInAHandADealAndAMove(String tile) {
    for (Rules rules : Rules.presets()) {
      assertThat(TypedText.tiles(tile + " " + tile + ", " + tile + " / " + tile, rules))
          .isEqualTo("3-5 3-5 3-5 / 3-5");
      assertThat(TypedText.moves(tile + " L draw:" + tile + " " + tile + "@1 pass", rules))
          .isEqualTo("3-5L draw:3-5 3-5@1 pass");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      draw          ; 66 46l 45 R draw 53 d ; 6-6 4-6l 4-5R draw 5-3d
      draw          ; 6 6 4 6 left 4 5 down ; 6-6 4-6l 4-5d
      draw          ; 6-6 draw 1-6L         ; 6-6 draw 1-6L
      draw          ; 3-5X 356 L            ; 3-5X 356 L
      draw:set=12   ; 12 12 12 3 r 35       ; 12-12 12-3r 35
      mexican-train ; 12 3 0 [3|5] 4 1-2 @ 3 ; 12-3@0 3-5@4 1-2@3
      """)
  void readsListsOfMovesAndLeavesOtherWordsAlone(String rules, String typed, String notation) {
    assertThat(TypedText.moves(typed, Rules.parse(rules))).isEqualTo(notation);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"12 34/56 00", "1/2 3/4/5/6 0/0", "[1|2][3|4]/[5|6][0|0]", "1-2 3-4/5-6 0-0"})
  void aSlashBetweenTwoTilesPartsTwoHands(String typed) {
    assertThat(TypedText.tiles(typed, Rules.draw())).isEqualTo("1-2 3-4 / 5-6 0-0");
  }

  @ParameterizedTest
  @MethodSource("games.domino.core.Rules#presets")
  void notationStaysAsItIs(Rules rules) {
    GameState end = GameState.deal(rules, 1).playOut(Players.random(), Seeds.generator(1));
    String moves = String.join(" ", end.moves().stream().map(Move::toString).toList());

    assertThat(Deal.parse(TypedText.tiles(end.deal().toString(), rules))).isEqualTo(end.deal());
    assertThat(TypedText.moves(moves, rules)).isEqualTo(moves);
  }
}
