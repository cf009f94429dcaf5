package games.domino.sim.pool;

import static java.util.Comparator.comparingLong;

import com.google.common.primitives.ImmutableIntArray;
import games.domino.sim.results.GameEnding;
import games.domino.sim.results.Scorecard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Sorts games that come in any order into their deals, at about 20 bytes a game. */
final class Ledger {
  private static final int DEALS_PER_PAGE = 64;

  private record PageId(long seed, long number) {}

  /** The number of a page's first game, from which the others' are told, and its games. */
  private record Page(long base, PackedNumbers numbers) {}

  /** What many games share. */
  private record Shape(
      String file,
      int leader,
      GameEnding ending,
      int winnerSide,
      int forfeitSide,
      int sharers,
      String note) {}

  private final Roster roster;
  private final SortedMap<PageId, Page> pages =
      new TreeMap<>(comparingLong(PageId::seed).thenComparingLong(PageId::number));
  private final List<Shape> shapes = new ArrayList<>();
  private final Map<Shape, Integer> shapeNumbers = new HashMap<>();

  Ledger(Roster roster) {
    this.roster = roster;
  }

  void add(PooledGame game) {
    Page page =
        pages.computeIfAbsent(
            new PageId(game.seed(), game.deal() / DEALS_PER_PAGE),
            id -> new Page(game.number(), new PackedNumbers()));
    PackedNumbers out = page.numbers;
    out.add(game.deal() % DEALS_PER_PAGE);
    out.add(game.number() - page.base);
    out.add(game.stream() - game.number());
    out.add(game.seating().number());
    out.add(shapeNumber(game));
    for (int points : game.card().points()) {
      out.add(points);
    }
    out.add(game.fingerprint() >> 4); // It fits four bytes.
    out.add(game.line());
  }

  private int shapeNumber(PooledGame game) {
    Scorecard card = game.card();
    return shapeNumbers.computeIfAbsent(
        new Shape(
            game.file(),
            card.leader(),
            card.ending(),
            card.winnerSide(),
            card.forfeitSide(),
            card.sharers(),
            card.note()),
        shape -> {
          shapes.add(shape);
          return shapes.size() - 1;
        });
  }

  /** Hands over the games of each deal, by seed and deal. */
  void forEachDeal(Consumer<List<PooledGame>> action) {
    pages.forEach(
        (id, page) -> {
          for (ImmutableIntArray.Builder starts : startsByDeal(id, page).values()) {
            List<PooledGame> games = new ArrayList<>();
            starts.build().forEach(start -> games.add(read(id, page, page.numbers.from(start))));
            action.accept(games);
          }
        });
  }

  /** Only one deal at a time is unpacked, since a deal may have thousands of games. */
  private SortedMap<Long, ImmutableIntArray.Builder> startsByDeal(PageId id, Page page) {
    SortedMap<Long, ImmutableIntArray.Builder> starts = new TreeMap<>();
    for (PackedNumbers.Reader in = page.numbers.from(0); in.hasNext(); ) {
      int start = in.position();
      long deal = read(id, page, in).deal();
      starts.computeIfAbsent(deal, first -> ImmutableIntArray.builder()).add(start);
    }
    return starts;
  }

  private PooledGame read(PageId id, Page page, PackedNumbers.Reader in) {
    long deal = id.number * DEALS_PER_PAGE + in.next();
    long number = page.base + in.next();
    long stream = number + in.next();
    Roster.Arrangement seating = roster.seating((int) in.next());
    Shape shape = shapes.get((int) in.next());
    int[] points = new int[seating.entrants().length()];
    for (int side = 0; side < points.length; side++) {
      points[side] = (int) in.next();
    }
    Scorecard card =
        new Scorecard(
            shape.leader,
            shape.ending,
            shape.winnerSide,
            shape.forfeitSide,
            shape.sharers,
            points,
            new int[0],
            0,
            0,
            0,
            shape.note);
    int fingerprint = (int) in.next();
    return new PooledGame(
        id.seed, deal, number, stream, seating, card, fingerprint, shape.file, in.next());
  }
}
