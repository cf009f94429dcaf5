package games.domino.sim.pool;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.Rules;
import games.domino.sim.csv.CsvRow;
import games.domino.sim.csv.CsvTable;
import games.domino.sim.csv.Header;
import games.domino.sim.csv.Text;
import games.domino.sim.results.Row;
import games.domino.sim.results.RowReader;
import games.domino.sim.results.Scorecard;
import games.domino.sim.runner.Schedule;
import games.domino.sim.stats.Totals;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the rows of result files that differ only in their seeds.
 *
 * <p>A first pass counts deals as they become whole, and forgets their rows, so that files as runs
 * write them take constant memory. If a forgotten row turns out to be needed, a second pass keeps
 * them all.
 */
public final class Pool {
  private static final int ROWS_BETWEEN_COUNTS = 4096;

  private final Consumer<String> warnings;
  private final boolean forgetful;
  private final Roster roster = new Roster();
  private final SameEntrants inFiles = new SameEntrants(roster);
  private final SameEntrants underHeaders = new SameEntrants(roster);
  private final GameCodec codec = new GameCodec();
  private final DealSize dealSize = new DealSize();
  private final SortedMap<Long, Ledger> ledgers = new TreeMap<>();
  private @Nullable DealCounter counter;
  private @Nullable Rules rules;
  private String rulesPlace = "";
  private long rows;
  private long repeats;
  private String firstRepeat = "";
  private @Nullable IllegalArgumentException firstConflict;
  private boolean forgotTooSoon;

  private Pool(Consumer<String> warnings, boolean forgetful) {
    this.warnings = warnings;
    this.forgetful = forgetful;
  }

  /**
   * Tallies the complete deals of the files.
   *
   * @throws IllegalArgumentException if a file cannot be read, or does not belong with the others
   */
  public static Totals read(List<Path> files, Consumer<String> warnings) {
    List<String> ofLastPass = new ArrayList<>();
    try {
      return new Pool(ofLastPass::add, files.stream().allMatch(Pool::canBeReadTwice))
          .pass(files)
          .orElseGet(
              () -> {
                ofLastPass.clear();
                return new Pool(ofLastPass::add, false).pass(files).orElseThrow();
              });
    } finally {
      ofLastPass.forEach(warnings);
    }
  }

  /** On some systems, opening a descriptor's name again continues where it stood. */
  private static boolean canBeReadTwice(Path file) {
    return Files.isRegularFile(file) && !file.toString().matches("/dev/(stdin|fd/.*)");
  }

  /** The totals, unless rows were forgotten too soon. */
  private Optional<Totals> pass(List<Path> files) {
    for (Path file : files) {
      long before = rows;
      // A job that has not finished its first deal has an empty file.
      if (files.size() == 1 || !Files.isRegularFile(file) || file.toFile().length() > 0) {
        addFile(file);
      }
      if (files.size() > 1 && rows == before) {
        warnings.accept(file + " holds no games");
      }
    }
    return totals(files.size() == 1 ? files.get(0).toString() : "the files");
  }

  private void addFile(Path file) {
    inFiles.startGroup(file.toString());
    try (CsvTable table = CsvTable.open(file)) {
      RowReader reader = new RowReader(table.header());
      Header header = null;
      CsvRow source;
      while ((source = table.nextWhole(Pool::isTooShort, warnings)) != null) {
        if (!source.header().equals(header)) {
          header = source.header();
          underHeaders.startGroup("the part from " + header.place());
        }
        add(reader.read(source), source);
      }
    }
    inFiles.check();
  }

  private static boolean isTooShort(CsvRow row) {
    return row.endsBefore(row.has("note") ? "note" : "draws");
  }

  private void add(Row row, CsvRow source) {
    checkRules(row, source);
    int seating = roster.add(row, source);
    inFiles.add(seating);
    underHeaders.add(seating);
    dealSize.add(row, source);
    Ledger ledger = ledgers.computeIfAbsent(row.seed(), seed -> new Ledger());
    Ledger.Entry entry =
        ledger.put(row.game(), seating, codec.pack(row.card()), fingerprint(row.card()));
    if (entry == Ledger.Entry.CONFLICTING && firstConflict == null) {
      firstConflict =
          source.error(
              ("game " + row.game() + " of seed " + row.seed())
                  + " differs from an earlier row for it; runs that are pooled need seeds of their own");
    }
    if (entry == Ledger.Entry.REPEATED && repeats++ == 0) {
      firstRepeat = source.place();
    }
    forgotTooSoon |= entry == Ledger.Entry.FORGOTTEN;
    if (++rows % ROWS_BETWEEN_COUNTS == 0
        && forgetful
        && dealSize.fits(gamesPerDeal(row.rules()))) {
      DealCounter early = counter(row.rules());
      if (early.knowsAllEntrants()) {
        ledgers.forEach(early::takeFirstDeals);
      }
    }
  }

  private void checkRules(Row row, CsvRow source) {
    if (rules == null) {
      rules = row.rules();
      rulesPlace = source.place();
    } else if (!rules.equals(row.rules())) {
      throw source.error(
          "rules",
          ("it says " + row.rules() + ", but " + rulesPlace + " says " + rules)
              + "; only games under the same rules can be pooled");
    }
  }

  private static int fingerprint(Scorecard card) {
    int hash = Text.fold(card.note()).strip().hashCode();
    for (int pips : card.pips()) {
      hash = mix(hash, pips);
    }
    return mix(mix(mix(hash, card.rounds()), card.plays()), card.draws());
  }

  /** A multiplier of 31 would confuse small numbers, such as (1, 0) with (0, 31). */
  private static int mix(int hash, int value) {
    return Integer.rotateLeft((hash + value) * 0x9E3779B1, 15);
  }

  private int gamesPerDeal(Rules played) {
    return Schedule.gamesPerDeal(roster.names().size(), played.sides());
  }

  private DealCounter counter(Rules played) {
    if (counter == null) {
      counter = new DealCounter(played, roster, codec, gamesPerDeal(played));
    }
    return counter;
  }

  private Optional<Totals> totals(String where) {
    checkArgument(rules != null, "there are no games in %s", where);
    // Other entrants are named first, since no other advice would help. They are no fault by
    // themselves, because a header may be repeated anywhere among the rows of one run.
    if (firstConflict != null || !dealSize.fits(gamesPerDeal(rules))) {
      underHeaders.check();
    }
    dealSize.check(gamesPerDeal(rules), roster.names());
    if (firstConflict != null) {
      throw firstConflict;
    }
    DealCounter last = counter(rules);
    if (forgotTooSoon || !last.knowsAllEntrants()) {
      return Optional.empty();
    }
    if (repeats > 0) {
      warnings.accept(
          "repeated rows are counted once: " + repeats + ", the first at " + firstRepeat);
    }
    ledgers.forEach(last::addRest);
    return last.isInOrder() ? Optional.of(last.totals(where, warnings)) : Optional.empty();
  }
}
