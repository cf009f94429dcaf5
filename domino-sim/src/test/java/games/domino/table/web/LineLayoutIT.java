package games.domino.table.web;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.Line;
import games.domino.core.PlacedTile;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineLayoutIT extends LayoutFixture {
  private static final int ROUNDS = 30;

  @ParameterizedTest
  @CsvSource({
    "draw,            348, 230, 16",
    "draw,            1200, 350, 30",
    "all-fives,       348, 230, 11",
    "all-fives,       1200, 350, 22",
    "cuban,           348, 250, 14",
    "all-fives:set=9, 348, 450, 9"
  })
  void tilesMeetTheirNeighboursAndNoOthersAndAllFit(
      String rules, int width, int height, int smallestHalfTile) {
    List<GameState> states = positions(Rules.parse(rules), ROUNDS);
    Layout[] layouts =
        layOut(
            "/layout.js",
            "layOut",
            states.stream().map(LineLayoutIT::lineAndEnds).toList(),
            width,
            height);
    assertThat(layouts).hasSameSizeAs(states).hasSizeGreaterThan(10 * ROUNDS);
    for (int i = 0; i < layouts.length; i++) {
      Line line = states.get(i).line();
      assertThat(layouts[i].pieces()).hasSameSizeAs(line.tiles());
      assertThat(layouts[i].markers()).hasSize(line.ends().size());
      assertThat(misplaced(layouts[i], width, height)).as("%s", line).isEmpty();
      assertThat(badJoints(layouts[i], line)).as("%s", line).isEmpty();
    }
    assertThat(Stream.of(layouts).mapToDouble(Layout::unit).min().orElseThrow())
        .isGreaterThanOrEqualTo(smallestHalfTile);
  }

  private static Map<String, Object> lineAndEnds(GameState state) {
    Map<String, Object> view = state.spectatorView().toMap();
    return Map.of("line", view.get("line"), "ends", view.get("ends"));
  }

  /** Each tile must meet the one before it, value to value, and a double must lie across it. */
  private static List<String> badJoints(Layout layout, Line line) {
    Map<Tile, Box> boxes = new HashMap<>();
    layout.pieces().forEach(box -> boxes.put(Tile.parse(box.tile()), box));
    List<String> faults = new ArrayList<>();
    for (End end : line.ends().keySet()) {
      boolean across = end == End.LEFT || end == End.RIGHT;
      Box before = boxes.get((across ? line.opening() : line.spinner()).orElseThrow());
      for (PlacedTile placed : line.arm(end)) {
        Box box = boxes.get(placed.tile());
        Box joint = box.showing(placed.inner());
        Box other = before.showing(placed.inner());
        if (!joint.touches(other) || joint.overlapX(other) + joint.overlapY(other) < 1 - SLACK) {
          faults.add(placed + " does not meet " + before.tile());
        }
        if (placed.tile().isDouble() && box.width() == before.width()) {
          faults.add(placed + " is not crosswise");
        }
        before = box;
      }
    }
    List<Box> pieces = layout.pieces();
    long contacts = pieces.stream().flatMap(box -> pieces.stream().filter(box::touches)).count();
    if (contacts != pieces.size() + 2L * (pieces.size() - 1)) {
      faults.add("tiles touch that are not neighbours");
    }
    return faults;
  }
}
