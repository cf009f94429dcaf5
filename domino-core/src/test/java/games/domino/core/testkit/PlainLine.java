package games.domino.core.testkit;

import static java.util.Comparator.comparing;

import games.domino.core.Deal;
import games.domino.core.OpeningRule;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A {@link PlainRound} on a line, with or without a spinner. */
final class PlainLine extends PlainRound {
  private static final Comparator<Tile> HIGHEST_FIRST =
      comparing(Tile::isDouble).thenComparing(Tile::pips).thenComparing(Tile::high).reversed();
  private static final Comparator<Tile> LOWEST_FIRST =
      comparing((Tile tile) -> !tile.isDouble())
          .thenComparing(tile -> tile.pips() == 0)
          .thenComparing(Tile::pips)
          .thenComparing(Tile::high);

  /** Every placement so far, as its tile and its seat. */
  final List<Tile> tiles = new ArrayList<>();

  final List<Integer> placers = new ArrayList<>();
  int passesInAll;

  /** Whether the left and right ends showed the halves of the last tile just before it. */
  boolean lastFitBothEnds;

  private final Map<String, Tile> tips = new HashMap<>();
  private final Set<String> bareSides = new HashSet<>();
  private List<Tile> openings;
  private Tile spinner;

  PlainLine(Rules rules, EngineFault fault, Deal deal, int leader) {
    super(rules, fault, deal, leader, rules.noBlank() ? Tile.of(0, 0) : null);
    openings = hands.get(opener);
    if (leader == NOBODY && rules.openingRule() != OpeningRule.FREE) {
      Tile first =
          hands.stream()
              .flatMap(List::stream)
              .min(rules.openingRule() == OpeningRule.HIGHEST ? HIGHEST_FIRST : LOWEST_FIRST)
              .orElseThrow();
      while (!hands.get(opener).contains(first)) {
        opener++;
      }
      turn = opener;
      openings = fault == EngineFault.OPENS_WITH_ANY_TILE ? hands.get(opener) : List.of(first);
    }
  }

  @Override
  List<String> legalMoves() {
    return open.isEmpty() ? openings.stream().map(Tile::toString).toList() : super.legalMoves();
  }

  @Override
  Collection<String> places() {
    boolean merges =
        fault == EngineFault.ONE_MOVE_FOR_EQUAL_ENDS && open.get("L").equals(open.get("R"));
    return open.keySet().stream().filter(end -> !(merges && end.equals("R"))).toList();
  }

  @Override
  boolean lay(Tile tile, String end) {
    tiles.add(tile);
    placers.add(turn);
    lastFitBothEnds = !end.isEmpty() && tile.equals(Tile.of(open.get("L"), open.get("R")));
    List<String> covered = end.isEmpty() ? List.of("L", "R") : List.of(end);
    covered.forEach(each -> tips.put(each, tile));
    open.putAll(
        end.isEmpty()
            ? Map.of("L", tile.low(), "R", tile.high())
            : Map.of(end, tile.otherHalf(open.get(end))));
    if (rules.spinner() && spinner == null && tile.isDouble()) {
      spinner = tile;
      bareSides.addAll(covered);
    } else if (bareSides.remove(end) && bareSides.isEmpty()) {
      open.putAll(Map.of("U", spinner.low(), "D", spinner.low()));
    }
    return true;
  }

  @Override
  void pass() {
    super.pass();
    passesInAll++;
  }

  Tile lastTile() {
    return tiles.get(tiles.size() - 1);
  }

  int count() {
    return tiles.size() == 1
        ? lastTile().pips()
        : open.keySet().stream().mapToInt(this::count).sum();
  }

  private int count(String end) {
    if (!tips.containsKey(end)) {
      return fault == EngineFault.COUNTS_UNSTARTED_ARMS ? open.get(end) : 0;
    }
    return open.get(end) * (tips.get(end).isDouble() ? 2 : 1);
  }
}
