package games.domino.table.web;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Arm;
import games.domino.core.Board;
import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeLayoutIT extends LayoutFixture {
  private static final int ROUNDS = 10;

  @ParameterizedTest
  @CsvSource({
    "chicken-foot,                  363, 230, 11",
    "chicken-foot,                  363, 480, 14",
    "chicken-foot,                  1200, 420, 24",
    "'chicken-foot:players=8,toes=6', 363, 230, 11"
  })
  void everyTileIsShownOrCountedAndEveryEndHasItsValueOutward(
      String rules, int width, int height, int smallestHalfTile) {
    List<GameState> states = positions(Rules.parse(rules), ROUNDS);
    List<Object> boards =
        states.stream().map(state -> state.spectatorView().toMap().get("board")).toList();
    Layout[] layouts = layOut("/tree-layout.js", "layOutTree", boards, width, height);
    assertThat(layouts).hasSameSizeAs(states).hasSizeGreaterThan(20 * ROUNDS);
    for (int i = 0; i < layouts.length; i++) {
      Layout layout = layouts[i];
      Board board = states.get(i).board();
      int folded = layout.folds().stream().mapToInt(Fold::count).sum();
      assertThat(layout.pieces()).hasSize(1 + states.get(i).playCount() - folded);
      assertThat(layout.markers()).hasSameSizeAs(board.arms());
      assertThat(misplaced(layout, width, height)).as("%s", board).isEmpty();
      assertThat(board.arms())
          .as("%s", board)
          .allMatch(arm -> arm.isBare() || endsAtAMarker(arm, layout));
    }
    assertThat(Stream.of(layouts).mapToDouble(Layout::unit).min().orElseThrow())
        .isGreaterThanOrEqualTo(smallestHalfTile);
  }

  private static boolean endsAtAMarker(Arm arm, Layout layout) {
    Tile tip = arm.tiles().get(arm.tiles().size() - 1).tile();
    return layout.pieces().stream()
        .filter(box -> Tile.parse(box.tile()).equals(tip))
        .anyMatch(box -> layout.markers().stream().anyMatch(box.showing(arm.value())::touches));
  }
}
