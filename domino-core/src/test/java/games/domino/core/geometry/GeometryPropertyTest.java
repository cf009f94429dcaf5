package games.domino.core.geometry;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.AnyGame;
import games.domino.core.Arm;
import games.domino.core.Board;
import games.domino.core.GameState;
import games.domino.core.LayoutRule;
import games.domino.core.PlacedTile;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import games.domino.core.player.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class GeometryPropertyTest implements AnyGame {
  record Screen(double width, double height, double smallest) {
    Geometry show(Board board) {
      return Geometry.of(board, width, height, smallest);
    }
  }

  private static final List<Screen> SCREENS =
      List.of(
          new Screen(360, 420, 12),
          new Screen(700, 240, 12),
          new Screen(1100, 480, 16),
          new Screen(320, 300, 24),
          new Screen(1, 1, 10));

  @Provide
  Arbitrary<Screen> screens() {
    Arbitrary<Integer> side = Arbitraries.integers().between(1, 1500);
    return Combinators.combine(side, side, Arbitraries.integers().between(1, 40))
        .as((width, height, smallest) -> new Screen(width, height, smallest));
  }

  @Example
  void everyPresetAndTheFullestTablesHoldOnEveryScreen() {
    Stream<Rules> fullest =
        Stream.of(
                "draw:set=12,players=8,spinner=true",
                "mexican-train:players=8,hand=11",
                "chicken-foot:players=8,set=12,hand=11,toes=6")
            .map(Rules::parse);
    for (Rules rules : Stream.concat(Rules.presets().stream(), fullest).toList()) {
      SCREENS.forEach(screen -> checkRound(rules, 1, screen));
    }
  }

  @Property(seed = "1", tries = 200)
  void roundsUnderMixedRulesHoldOnAnyScreen(
      @ForAll("rules") Rules rules, @ForAll long seed, @ForAll("screens") Screen screen) {
    checkRound(rules, seed, screen);
  }

  @Property(seed = "2", tries = 100)
  void unusualPositionsHoldToo(
      @ForAll("statesOfEveryKind") GameState state, @ForAll("screens") Screen screen) {
    checkTable(state.board(), screen.show(state.board()), screen);
  }

  private static void checkRound(Rules rules, long seed, Screen screen) {
    GameState state = GameState.deal(rules, seed).playOut(Players.random(), Seeds.generator(seed));
    Board later = state.board();
    checkTable(later, screen.show(later), screen);
    for (Optional<GameState> at = state.previous(); at.isPresent(); at = at.get().previous()) {
      Board board = at.get().board();
      if (!board.equals(later)) {
        checkTable(board, screen.show(board), screen);
        checkGrowth(board, later, screen);
      }
      later = board;
    }
  }

  private static void checkTable(Board board, Geometry geometry, Screen screen) {
    assertThat(geometry.tileWidth()).isGreaterThanOrEqualTo(screen.smallest());
    assertThat(geometry.spots()).hasSize(Math.max(board.arms().size(), 1));
    assertThat(geometry.labels())
        .hasSize(board.layout() == LayoutRule.TRAINS ? board.arms().size() : 0);
    checkRoom(geometry, screen);
    checkNeighbours(board, geometry);
  }

  private static void checkRoom(Geometry geometry, Screen screen) {
    List<Box> boxes = new ArrayList<>(geometry.spots());
    boxes.addAll(geometry.labels());
    geometry.tiles().forEach(laid -> boxes.add(laid.box()));
    for (int n = 0; n < boxes.size(); n++) {
      Box box = boxes.get(n);
      assertThat(boxes.subList(0, n).stream().filter(other -> overlap(box, other)).toList())
          .isEmpty();
    }
    Box rectangle = new Box(0, 0, screen.width(), screen.height());
    boxes.add(rectangle);
    boxes.addAll(geometry.links());
    assertThat(boxes).allMatch(box -> contains(geometry.bounds(), box));
    if (geometry.tileWidth() > screen.smallest()) {
      assertThat(geometry.bounds()).isEqualTo(rectangle);
    }
    // A link may pass under the double that it comes from, and under nothing else.
    assertThat(geometry.tiles())
        .filteredOn(laid -> !laid.tile().isDouble())
        .noneMatch(laid -> geometry.links().stream().anyMatch(link -> crosses(link, laid.box())));
  }

  private static void checkNeighbours(Board board, Geometry geometry) {
    Map<Tile, LaidTile> places = geometry.tiles().stream().collect(toMap(LaidTile::tile, t -> t));
    int tiles = board.center().isPresent() ? 1 : 0;
    for (Arm arm : board.arms()) {
      Tile last = arm.root();
      for (PlacedTile next : arm.tiles()) {
        Box inner = showing(places.get(next.tile()), next.inner());
        assertJoined(board, geometry, places.get(last), next.inner(), inner);
        last = next.tile();
        tiles++;
      }
      Box spot = geometry.spots().get(arm.number());
      assertJoined(board, geometry, places.get(last), arm.value(), spot);
    }
    assertThat(places).hasSize(tiles);
  }

  private static void assertJoined(Board board, Geometry table, LaidTile from, int value, Box to) {
    Box half = showing(from, value);
    boolean mayLieApart =
        board.layout() == LayoutRule.FOOT
            ? from.tile().isDouble()
            : board.layout() == LayoutRule.TRAINS && board.center().get().equals(from.tile());
    assertThat(touch(half, to) || (mayLieApart && linked(table.links(), half, to)))
        .as("%s is joined to %s", from, to)
        .isTrue();
  }

  private static void checkGrowth(Board board, Board later, Screen screen) {
    Geometry before = screen.show(board);
    Geometry after = screen.show(later);
    boolean opensArms = board.center().isPresent() && later.arms().size() > board.arms().size();
    if (!opensArms) {
      assertThat(after.tileWidth()).isLessThanOrEqualTo(before.tileWidth());
    }
    boolean mustMakeRoom = opensArms && after.tileWidth() == screen.smallest();
    if (after.tileWidth() != before.tileWidth() || mustMakeRoom) {
      return;
    }
    assertThat(after.tiles().containsAll(before.tiles())).as("tiles stay put").isTrue();
    assertThat(after.labels()).isEqualTo(before.labels());
    for (LaidTile laid : after.tiles()) {
      if (!laid.tile().isDouble() && !before.tiles().contains(laid)) {
        assertThat(before.spots()).as("its spot").anyMatch(spot -> contains(laid.box(), spot));
      }
    }
  }

  private static Box showing(LaidTile laid, int value) {
    if (laid.tile().isDouble()) {
      return laid.box();
    }
    return value == laid.tile().low() ? laid.lowHalf() : laid.highHalf();
  }

  private static boolean linked(List<Box> links, Box from, Box to) {
    return links.stream()
        .filter(first -> overlap(first, from))
        .anyMatch(first -> links.stream().anyMatch(l -> overlap(first, l) && overlap(l, to)));
  }

  private static boolean overlap(Box a, Box b) {
    return sharedWidth(a, b) > 0 && sharedHeight(a, b) > 0;
  }

  /** Goes further in than the tip by which a link meets a tile. */
  private static boolean crosses(Box link, Box tile) {
    double tip = Math.min(link.width(), link.height());
    return overlap(link, tile) && Math.max(sharedWidth(link, tile), sharedHeight(link, tile)) > tip;
  }

  /** Along an edge, and not just at a corner. */
  private static boolean touch(Box a, Box b) {
    return Math.min(sharedWidth(a, b), sharedHeight(a, b)) == 0
        && Math.max(sharedWidth(a, b), sharedHeight(a, b)) > 0;
  }

  private static boolean contains(Box outer, Box inner) {
    return sharedWidth(outer, inner) == inner.width()
        && sharedHeight(outer, inner) == inner.height();
  }

  private static double sharedWidth(Box a, Box b) {
    return Math.min(a.x() + a.width(), b.x() + b.width()) - Math.max(a.x(), b.x());
  }

  private static double sharedHeight(Box a, Box b) {
    return Math.min(a.y() + a.height(), b.y() + b.height()) - Math.max(a.y(), b.y());
  }
}
