package games.domino.sim.table.web;

import static java.lang.Math.abs;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.Line;
import games.domino.core.PlacedTile;
import games.domino.core.Rules;
import games.domino.core.Tile;
import games.domino.core.player.Players;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Has the page lay out every position of many random rounds, and checks the geometry. */
class LineLayoutIT extends BrowserFixture {
  private static final int ROUNDS = 30;
  private static final double SLACK = 1e-6;
  private static final Gson GSON = new Gson();

  /** A tile or, with no tile, an end's marker. Lengths are in half tiles. */
  record Box(String tile, double x, double y, double width, double height, int angle) {
    double overlapX(Box other) {
      return (width + other.width) / 2 - abs(x - other.x);
    }

    double overlapY(Box other) {
      return (height + other.height) / 2 - abs(y - other.y);
    }

    boolean touches(Box other) {
      return overlapX(other) > -SLACK && overlapY(other) > -SLACK;
    }

    boolean overlaps(Box other) {
      return overlapX(other) > SLACK && overlapY(other) > SLACK;
    }

    /** The part that shows a value: one half, or the whole of a double. */
    Box showing(int value) {
      Tile face = Tile.parse(tile);
      double offset = value == face.high() ? 0.5 : -0.5;
      double dx = offset * Math.cos(Math.toRadians(angle));
      double dy = offset * Math.sin(Math.toRadians(angle));
      return face.isDouble() ? this : new Box(tile, x + dx, y + dy, 1, 1, angle);
    }
  }

  record Layout(double unit, List<Box> pieces, List<Box> markers) {}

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
    List<GameState> states = positions(Rules.parse(rules));
    Layout[] layouts = layOut(states, width, height);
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

  private static List<GameState> positions(Rules rules) {
    List<GameState> states = new ArrayList<>();
    Random random = new Random(1);
    for (int seed = 0; seed < ROUNDS; seed++) {
      for (GameState state = GameState.deal(rules, seed); !state.isOver(); ) {
        int placed = state.playCount();
        state = state.play(Players.random().choose(state.view(), random));
        if (state.playCount() > placed) {
          states.add(state);
        }
      }
    }
    return states;
  }

  private Layout[] layOut(List<GameState> states, int width, int height) {
    page.open("seed=0");
    Object json =
        page.driver.executeAsyncScript(
            """
            const [views, width, height, done] = arguments;
            import("/layout.js").then(({ layOut }) =>
              done(JSON.stringify(JSON.parse(views).map((view) => layOut(view, width, height)))));
            """,
            GSON.toJson(states.stream().map(LineLayoutIT::lineAndEnds).toList()),
            width,
            height);
    return GSON.fromJson((String) json, Layout[].class);
  }

  private static Map<String, Object> lineAndEnds(GameState state) {
    Map<String, Object> view = state.spectatorView().toMap();
    return Map.of("line", view.get("line"), "ends", view.get("ends"));
  }

  private static List<Box> misplaced(Layout layout, int width, int height) {
    List<Box> boxes = Stream.concat(layout.pieces().stream(), layout.markers().stream()).toList();
    return boxes.stream()
        .filter(
            box ->
                (2 * abs(box.x()) + box.width()) * layout.unit() > width + SLACK
                    || (2 * abs(box.y()) + box.height()) * layout.unit() > height + SLACK
                    || boxes.stream().filter(box::overlaps).count() > 1)
        .toList();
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
