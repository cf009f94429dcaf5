package games.domino.sim.pool;

import static java.util.Comparator.comparingLong;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads files side by side, a deal at a time, so that runs on one seed are pooled in constant
 * memory. A file is open only from the deal of its first row to that of its last.
 */
final class FileMerge implements AutoCloseable {
  private static final int MAX_OPEN_FILES = 200;

  /**
   * A file at its next game.
   *
   * @param reader null if that is its first game, and it has yet to be opened
   */
  private record Cursor(int index, Path file, PooledGame game, Intake.@Nullable Reader reader) {}

  private final Intake intake;
  private final Consumer<String> warnings;
  private final Set<Intake.Reader> open = new HashSet<>();
  private final Queue<Cursor> cursors =
      new PriorityQueue<>(
          comparingLong((Cursor cursor) -> cursor.game.seed())
              .thenComparingLong(cursor -> cursor.game.deal())
              .thenComparingInt(Cursor::index));

  FileMerge(Intake intake, Consumer<String> warnings) {
    this.intake = intake;
    this.warnings = warnings;
  }

  /** Adds a file that can be read twice, and returns whether it has a game. */
  boolean add(Path file) {
    List<String> ifEmpty = new ArrayList<>();
    try (Intake.Reader reader = intake.open(file, ifEmpty::add)) {
      PooledGame first = reader.next();
      if (first == null) {
        ifEmpty.forEach(warnings);
        return false;
      }
      return cursors.add(new Cursor(cursors.size(), file, first, null));
    }
  }

  /**
   * Hands over the games of each deal, seed by seed and in ascending order within a seed. Gives up
   * and returns false if the rows do not stand so, or too many files have a part of one seed.
   */
  boolean forEachDeal(Consumer<List<PooledGame>> action) {
    Set<Long> seeds = new HashSet<>();
    PooledGame last = null;
    while (!cursors.isEmpty()) {
      PooledGame first = cursors.element().game;
      boolean inOrder =
          (last != null && last.seed() == first.seed())
              ? last.deal() < first.deal()
              : seeds.add(first.seed());
      if (!inOrder) {
        return false;
      }
      List<PooledGame> games = new ArrayList<>();
      while (!cursors.isEmpty() && cursors.element().game.isOnDealOf(first)) {
        if (open.size() > MAX_OPEN_FILES) {
          return false;
        }
        readDeal(cursors.remove(), games);
      }
      // It is empty only if a run has just started its file anew.
      if (!games.isEmpty()) {
        action.accept(games);
      }
      last = first;
    }
    return true;
  }

  private void readDeal(Cursor cursor, List<PooledGame> games) {
    Intake.Reader reader = cursor.reader;
    PooledGame game = cursor.game;
    if (reader == null) {
      reader = intake.open(cursor.file, warnings);
      open.add(reader);
      game = reader.next();
    }
    for (; game != null && game.isOnDealOf(cursor.game); game = reader.next()) {
      games.add(game);
    }
    if (game == null) {
      open.remove(reader);
      reader.close();
    } else {
      cursors.add(new Cursor(cursor.index, cursor.file, game, reader));
    }
  }

  @Override
  public void close() {
    open.forEach(Intake.Reader::close);
  }
}
