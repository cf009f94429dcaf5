package games.domino.sim.internal.pool;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import games.domino.sim.internal.schedule.Lineup;
import games.domino.sim.internal.schedule.Seating;
import games.domino.sim.internal.schedule.Seed;
import games.domino.sim.internal.stats.Tally;
import games.domino.sim.internal.stats.Totals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts the games of a deal at a table only if all of them are present, and each game once. A game
 * is known by its deal and seating, since its number depends on the run that played it.
 */
final class CompleteDeals {
  /** Which of two playings of a game counts must not depend on the order of the files. */
  private static final Comparator<PooledGame> ORDER =
      comparingLong((PooledGame game) -> game.row().game())
          .thenComparingLong(game -> game.row().stream())
          .thenComparingLong(game -> game.row().seed().value())
          .thenComparing(game -> game.row().players().toString())
          .thenComparing(game -> game.row().seats().toString());

  /** How often something happened, and the first case of it. */
  private static final class Cases {
    long count;
    String first = "";

    void add(Supplier<String> what) {
      if (count++ == 0) {
        first = what.get();
      }
    }

    void report(String kind, Consumer<String> warnings) {
      if (count > 0) {
        warnings.accept(kind + ": " + count + ", the first " + first);
      }
    }
  }

  private final Cases repeated = new Cases();
  private final Cases replayed = new Cases();
  private final Cases incomplete = new Cases();
  private final SortedMap<Seed, Long> gamesBySeed = new TreeMap<>(comparingLong(Seed::value));

  /** The reader's number and the name of each entrant of the tally, as they were first seated. */
  private final List<Integer> entrants = new ArrayList<>();

  private final List<String> names = new ArrayList<>();
  private @Nullable Tally tally;
  private String origin = "";

  /** The rows so far of the latest deal, from whichever runs. */
  private final List<PooledGame> rows = new ArrayList<>();

  /** Returns false, and adds nothing, if the game is on an earlier deal than the last. */
  boolean add(PooledGame game) {
    int order = rows.isEmpty() ? 0 : PooledGame.BY_DEAL.compare(game, rows.get(0));
    if (order > 0) {
      endDeal();
    }
    return order >= 0 && rows.add(game);
  }

  private void endDeal() {
    rows.sort(ORDER);
    Map<Long, List<PooledGame>> tables = new LinkedHashMap<>();
    for (PooledGame row : rows) {
      addOnce(row, tables.computeIfAbsent(row.table(), table -> new ArrayList<>()));
    }
    if (tally == null) {
      origin = rows.get(0).row().origin();
      tally = new Tally(rows.get(0).row().rules(), Lineup.MAX_ENTRANTS);
    }
    long before = tally.games();
    for (List<PooledGame> table : tables.values()) {
      if (isComplete(table)) {
        count(table, tally);
      } else {
        incomplete.add(() -> "being " + table.get(0).dealInWords() + " at " + table.get(0).place());
      }
    }
    if (tally.games() > before) {
      tally.endDeal();
    }
    rows.clear();
  }

  private void addOnce(PooledGame row, List<PooledGame> table) {
    for (PooledGame earlier : table) {
      if (earlier.hasSeatingOf(row)) {
        boolean same = earlier.wasPlayedAs(row);
        if (same && !earlier.row().card().agreesWith(row.row().card())) {
          throw new IllegalArgumentException(
              (row.place() + ": game " + row.row().game() + " of seed " + row.row().seed())
                  + (" differs from the row for it at " + earlier.place())
                  + "; a bot that has changed needs another name, and another run another seed");
        }
        (same ? repeated : replayed).add(() -> "at " + row.place());
        return;
      }
    }
    table.add(row);
  }

  /** Whether each entrant had each side equally often, and partners all their rotations. */
  private static boolean isComplete(List<PooledGame> table) {
    int sides = table.get(0).entrants().length;
    long all = table.get(0).table();
    int[] times = new int[sides * sides];
    for (PooledGame game : table) {
      if (game.row().rotation() != Seating.NO_ROTATION && table.size() < Seating.ROTATIONS) {
        return false;
      }
      for (int side = 0; side < sides; side++) {
        int place = Long.bitCount(all & ((1L << game.entrants()[side]) - 1));
        times[place * sides + side]++;
      }
    }
    return Ints.min(times) == Ints.max(times);
  }

  private void count(List<PooledGame> table, Tally into) {
    for (PooledGame game : table) {
      int[] seating = new int[game.entrants().length];
      for (int side = 0; side < seating.length; side++) {
        if (!entrants.contains(game.entrants()[side])) {
          entrants.add(game.entrants()[side]);
          names.add(game.row().players().get(side));
        }
        seating[side] = entrants.indexOf(game.entrants()[side]);
      }
      into.addGame(seating, game.row().card());
      gamesBySeed.merge(game.row().seed(), 1L, Long::sum);
    }
  }

  /** Says what was left out, once all deals have come. */
  Totals totals(PoolReader reader, String where, Consumer<String> warnings) {
    if (!rows.isEmpty()) {
      endDeal();
    }
    repeated.report("repeated rows are counted once", warnings);
    replayed.report(
        "games in a seating that another run played on the same deal are left out", warnings);
    incomplete.report("incomplete deals are left out", warnings);
    reader.checkAllPlay(entrants, where);
    return new Totals(names, gamesBySeed, origin, requireNonNull(tally));
  }
}
