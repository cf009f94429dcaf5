package games.domino.sim.pool;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Comparator.comparingLong;

import games.domino.sim.results.Row;
import games.domino.sim.runner.Schedule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Passes on the deals that are whole, with each of their games once. It is given all rows of a deal
 * together, from whichever runs, and the deals of a seed in ascending order.
 *
 * <p>No row says which run it is from. But a run of G games a deal numbers those of deal d from dG
 * to (d + 1)G - 1, so a deal is whole if its numbers are such spans, and each table has all its
 * seatings.
 */
final class DealSieve {
  /** How often something happened, and the first case of it. */
  private static final class Cases {
    long count;
    String first = "";

    void add(String what) {
      if (count++ == 0) {
        first = what;
      }
    }

    void report(String start, String beforeFirst, Consumer<String> warnings) {
      if (count > 0) {
        warnings.accept(start + ": " + count + ", the first " + beforeFirst + " " + first);
      }
    }
  }

  private final Roster roster;
  private final Consumer<List<PooledGame>> sink;
  private final Comparator<PooledGame> order;
  private final Cases repeated = new Cases();
  private final Cases replayed = new Cases();
  private final Cases incomplete = new Cases();

  /** Refused only in the end, since rows in a wrong order can look like this. */
  private final Cases misnumbered = new Cases();

  /** Seeds whose deal 0 lacks its last tables, which only the next deal shows. */
  private final Set<Long> shortAtStart;

  /** The last row of the deal before, if that was a deal 0 and was passed on. */
  private @Nullable PooledGame endOfStart;

  /**
   * If this adds to {@code shortAtStart}, it has passed on too much, and another must sift anew.
   */
  DealSieve(Roster roster, Set<Long> shortAtStart, Consumer<List<PooledGame>> sink) {
    this.shortAtStart = shortAtStart;
    this.roster = roster;
    this.sink = sink;
    order =
        comparingLong(PooledGame::number)
            .thenComparingLong(PooledGame::stream)
            .thenComparing(PooledGame::seating, roster::compare);
  }

  void add(List<PooledGame> rows) {
    rows.sort(order);
    PooledGame last = rows.get(rows.size() - 1);
    if (endOfStart != null
        && endOfStart.seed() == last.seed()
        && endOfStart.number() < last.number() / (last.deal() + 1)) {
      shortAtStart.add(last.seed());
    }
    boolean isStart = last.deal() == 0;
    boolean whole =
        sift(rows, areWholeSpans(rows) && !(isStart && shortAtStart.contains(last.seed())));
    endOfStart = isStart && whole ? last : null;
  }

  /** Says what was left out, once all deals have come. */
  void report(Consumer<String> warnings) {
    checkArgument(
        misnumbered.count == 0,
        "%s have the same entrants on the same sides; expected each seating once",
        misnumbered.first);
    repeated.report("repeated rows are counted once", "at", warnings);
    replayed.report(
        "games in a seating that another run played on the same deal are left out", "at", warnings);
    incomplete.report("incomplete deals are left out", "being", warnings);
  }

  private static boolean areWholeSpans(List<PooledGame> rows) {
    long deal = rows.get(0).deal();
    long start = rows.get(0).number();
    long end = start;
    for (PooledGame row : rows) {
      if (row.number() > end) {
        if (!areWholeSpans(deal, start, end)) {
          return false;
        }
        start = row.number();
      }
      end = row.number() + 1;
    }
    return areWholeSpans(deal, start, end);
  }

  /** The spans of runs of different sizes may overlap or touch. */
  private static boolean areWholeSpans(long deal, long start, long end) {
    return deal == 0
        ? start == 0
        : start % deal == 0 && end % (deal + 1) == 0 && start / deal <= end / (deal + 1);
  }

  /** Returns whether the deal was whole. */
  private boolean sift(List<PooledGame> rows, boolean numberedWhole) {
    if (numberedWhole) {
      checkSeatings(rows);
    }
    Map<Long, List<PooledGame>> tables = new LinkedHashMap<>();
    for (PooledGame row : rows) {
      addOnce(row, tables.computeIfAbsent(row.seating().table(), table -> new ArrayList<>()));
    }
    boolean whole = numberedWhole;
    List<PooledGame> games = new ArrayList<>();
    for (List<PooledGame> table : tables.values()) {
      whole &= addFirstOfEachSeating(table, games);
    }
    if (whole) {
      sink.accept(games);
    } else {
      incomplete.add(rows.get(0).dealInWords());
    }
    return whole;
  }

  /** Even the largest run has another seating for each of its games on a deal. */
  private void checkSeatings(List<PooledGame> rows) {
    PooledGame last = rows.get(rows.size() - 1);
    BitSet seatings = new BitSet();
    rows.forEach(row -> seatings.set(row.seating().number()));
    if (seatings.cardinality() <= last.number() / (last.deal() + 1)) {
      misnumbered.add(last.place() + ": two games of " + last.dealInWords());
    }
  }

  /** With the same seating and streams it is the same game, and so must end the same. */
  private void addOnce(PooledGame row, List<PooledGame> table) {
    for (PooledGame earlier : table) {
      if (earlier.stream() != row.stream()) {
        continue;
      }
      boolean sameSeating = earlier.seating().number() == row.seating().number();
      if (sameSeating && earlier.endedAs(row)) {
        repeated.add(row.place());
        return;
      }
      // A league's streams may coincide, but a run's own numbers never do.
      if (sameSeating || (row.stream() == row.number() && earlier.number() == row.number())) {
        throw new IllegalArgumentException(
            (row.place() + ": game " + row.number() + " of seed " + row.seed())
                + (" differs from the row for it at " + earlier.place())
                + (sameSeating
                    ? "; a bot that has changed needs another name, and another run another seed"
                    : "; runs of the same entrants in another order need seeds of their own"));
      }
    }
    table.add(row);
  }

  /** Returns whether the table has all its seatings. */
  private boolean addFirstOfEachSeating(List<PooledGame> table, List<PooledGame> games) {
    Roster.Arrangement first = table.get(0).seating();
    boolean rotated = first.rotation() != Row.NO_ROTATION;
    int missing = Schedule.gamesPerTable(first.entrants().length(), rotated);
    int start = games.size();
    for (PooledGame game : table) {
      if (hasSeatingOf(game, games.subList(start, games.size()))) {
        replayed.add(game.place());
      } else if (missing-- > 0 && rotated == (game.seating().rotation() != Row.NO_ROTATION)) {
        games.add(game);
      } else {
        throw new IllegalArgumentException(
            (game.place() + ": " + String.join(", ", roster.namesOf(first)))
                + (" play " + game.dealInWords() + " in other seatings at " + table.get(0).place())
                + "; runs that seat them differently need seeds of their own");
      }
    }
    return missing == 0;
  }

  private static boolean hasSeatingOf(PooledGame game, List<PooledGame> games) {
    for (PooledGame other : games) {
      if (other.seating().number() == game.seating().number()) {
        return true;
      }
    }
    return false;
  }
}
