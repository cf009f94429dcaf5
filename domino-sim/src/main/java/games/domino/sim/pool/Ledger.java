package games.domino.sim.pool;

import static java.util.Objects.requireNonNull;

import games.domino.sim.pool.GameCodec.Packed;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The games of one seed that are not counted yet, by number, at 16 or 24 bytes each. */
final class Ledger {
  static final long NONE = -1;

  private static final int PAGE = 64;

  private static final class Page {
    final long[] games = new long[PAGE];
    final int[] seatings = new int[PAGE];
    final int[] fingerprints = new int[PAGE];

    /** Null while all are 0, as they are with up to four sides. */
    private long @Nullable [] tails;

    Packed get(int slot) {
      return new Packed(games[slot], tails == null ? 0 : tails[slot]);
    }

    void set(int slot, Packed packed) {
      games[slot] = packed.head();
      if (packed.tail() != 0) {
        if (tails == null) {
          tails = new long[PAGE];
        }
        tails[slot] = packed.tail();
      }
    }
  }

  /** What {@link #put} found. */
  enum Entry {
    NEW,
    REPEATED,
    CONFLICTING,
    /** The game has had a row, which is no longer there to compare. */
    FORGOTTEN
  }

  private final TreeMap<Long, Page> pages = new TreeMap<>();
  private long start;
  private long lastNumber = NONE;
  private @Nullable Page lastPage;

  /** Stores a packed game, with a hash of the cells that the packing leaves out. */
  Entry put(long game, int seating, Packed packed, int fingerprint) {
    if (game < start) {
      return Entry.FORGOTTEN;
    }
    Page page = pageOf(game);
    if (page == null) {
      page = new Page();
      pages.put(game / PAGE, page);
      lastPage = page;
    }
    int slot = (int) (game % PAGE);
    if (page.games[slot] != 0) {
      boolean same =
          page.get(slot).equals(packed)
              && page.seatings[slot] == seating
              && page.fingerprints[slot] == fingerprint;
      return same ? Entry.REPEATED : Entry.CONFLICTING;
    }
    page.set(slot, packed);
    page.seatings[slot] = seating;
    page.fingerprints[slot] = fingerprint;
    return Entry.NEW;
  }

  boolean has(long game) {
    Page page = pageOf(game);
    return page != null && page.games[(int) (game % PAGE)] != 0;
  }

  /** A stored game. */
  Packed get(long game) {
    return requireNonNull(pageOf(game)).get((int) (game % PAGE));
  }

  /** The seating of a stored game. */
  int seating(long game) {
    return requireNonNull(pageOf(game)).seatings[(int) (game % PAGE)];
  }

  /** The first game that has not been forgotten. */
  long start() {
    return start;
  }

  void forgetBefore(long game) {
    start = game;
    pages.headMap(game / PAGE).clear();
  }

  /** The lowest number of a stored game that is at least {@code from}, or {@link #NONE}. */
  long next(long from) {
    if (has(from)) {
      return from;
    }
    for (Map.Entry<Long, Page> page : pages.tailMap(from / PAGE).entrySet()) {
      for (int slot = 0; slot < PAGE; slot++) {
        long game = page.getKey() * PAGE + slot;
        if (game >= from && page.getValue().games[slot] != 0) {
          return game;
        }
      }
    }
    return NONE;
  }

  private @Nullable Page pageOf(long game) {
    if (game / PAGE != lastNumber) {
      lastNumber = game / PAGE;
      lastPage = pages.get(lastNumber);
    }
    return lastPage;
  }
}
