package games.domino.table.web;

import static java.lang.Math.abs;

import com.google.gson.Gson;
import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Tile;
import games.domino.core.player.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Has the page lay out every position of many random rounds, for a test of the geometry. */
abstract class LayoutFixture extends BrowserFixture {
  static final double SLACK = 1e-6;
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

  record Fold(int count) {}

  record Layout(double unit, List<Box> pieces, List<Box> markers, List<Fold> folds) {}

  static List<GameState> positions(Rules rules, int rounds) {
    List<GameState> states = new ArrayList<>();
    Random random = new Random(1);
    for (int seed = 0; seed < rounds; seed++) {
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

  Layout[] layOut(String module, String function, List<?> inputs, int width, int height) {
    page.open("seed=0");
    Object json =
        page.driver.executeAsyncScript(
            """
            const [module, name, inputs, width, height, done] = arguments;
            import(module).then(({ [name]: layOut }) =>
              done(JSON.stringify(JSON.parse(inputs).map((each) => layOut(each, width, height)))));
            """,
            module,
            function,
            GSON.toJson(inputs),
            width,
            height);
    return GSON.fromJson((String) json, Layout[].class);
  }

  static List<Box> misplaced(Layout layout, int width, int height) {
    List<Box> boxes = Stream.concat(layout.pieces().stream(), layout.markers().stream()).toList();
    return boxes.stream()
        .filter(
            box ->
                (2 * abs(box.x()) + box.width()) * layout.unit() > width + SLACK
                    || (2 * abs(box.y()) + box.height()) * layout.unit() > height + SLACK
                    || boxes.stream().filter(box::overlaps).count() > 1)
        .toList();
  }
}
