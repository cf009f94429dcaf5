package games.domino.sim.pool;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.Rules;
import games.domino.sim.csv.CsvRow;
import games.domino.sim.csv.CsvTable;
import games.domino.sim.csv.Text;
import games.domino.sim.results.Row;
import games.domino.sim.results.RowReader;
import games.domino.sim.results.Scorecard;
import games.domino.sim.runner.Schedule;
import games.domino.sim.stats.Totals;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers the rows of result files that differ only in their seeds. */
public final class Pool {
  private final Consumer<String> warnings;
  private final Roster roster = new Roster();
  private final GameCodec codec = new GameCodec();
  private final DealSize dealSize = new DealSize();
  private final SortedMap<Long, Ledger> ledgers = new TreeMap<>();
  private @Nullable Rules rules;
  private String rulesPlace = "";
  private BitSet entrants = new BitSet();
  private String entrantsFile = "";
  private long repeats;
  private String firstRepeat = "";

  private Pool(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  /**
   * Tallies the complete deals of the files.
   *
   * @throws IllegalArgumentException if a file cannot be read, or does not belong with the others
   */
  public static Totals read(List<Path> files, Consumer<String> warnings) {
    Pool pool = new Pool(warnings);
    for (Path file : files) {
      // A job that has not finished its first deal has an empty file.
      if (files.size() > 1 && Files.isRegularFile(file) && file.toFile().length() == 0) {
        warnings.accept(file + " holds no games");
        continue;
      }
      try (CsvTable table = CsvTable.open(file)) {
        pool.addFile(table, files.size() > 1);
      }
    }
    return pool.totals(files);
  }

  private void addFile(CsvTable table, boolean oneOfMany) {
    RowReader reader = new RowReader(table);
    BitSet inFile = new BitSet();
    String lastColumn = table.has("note") ? "note" : "draws";
    CsvRow source;
    while ((source = table.nextReaching(lastColumn, warnings)) != null) {
      add(reader.read(source), source, inFile);
    }
    if (inFile.isEmpty()) {
      if (oneOfMany) {
        warnings.accept(table.name() + " holds no games");
      }
    } else if (entrants.isEmpty()) {
      entrants = inFile;
      entrantsFile = table.name();
    } else {
      checkArgument(
          entrants.equals(inFile),
          "%s has the entrants %s, but %s has %s; only files that differ in their seeds can be pooled",
          table.name(),
          roster.describe(inFile),
          entrantsFile,
          roster.describe(entrants));
    }
  }

  private void add(Row row, CsvRow source, BitSet inFile) {
    if (rules == null) {
      rules = row.rules();
      rulesPlace = source.place();
    } else if (!rules.equals(row.rules())) {
      throw source.error(
          "rules",
          "it says "
              + row.rules()
              + ", but "
              + rulesPlace
              + " says "
              + rules
              + "; only games under the same rules can be pooled");
    }
    int[] seating = roster.seating(row, source);
    Arrays.stream(seating).forEach(inFile::set);
    dealSize.add(row, source);
    Ledger ledger = ledgers.computeIfAbsent(row.seed(), seed -> new Ledger());
    Ledger.Entry entry =
        ledger.put(row.game(), codec.pack(seating, row.card()), fingerprint(row.card()));
    if (entry == Ledger.Entry.CONFLICTING) {
      throw source.error(
          "game "
              + row.game()
              + " of seed "
              + row.seed()
              + " differs from an earlier row for it; runs that are pooled need seeds of their own");
    }
    if (entry == Ledger.Entry.REPEATED && repeats++ == 0) {
      firstRepeat = source.place();
    }
  }

  private static int fingerprint(Scorecard card) {
    int hash = Text.fold(card.note()).hashCode();
    for (int pips : card.pips()) {
      hash = mix(hash, pips);
    }
    return mix(mix(mix(hash, card.rounds()), card.plays()), card.draws());
  }

  /** A multiplier of 31 would confuse small numbers, such as (1, 0) with (0, 31). */
  private static int mix(int hash, int value) {
    return Integer.rotateLeft((hash + value) * 0x9E3779B1, 15);
  }

  private Totals totals(List<Path> files) {
    String where = files.size() == 1 ? files.get(0).toString() : "the files";
    checkArgument(rules != null, "there are no games in %s", where);
    int gamesPerDeal = Schedule.gamesPerDeal(roster.names().size(), rules.sides());
    dealSize.check(gamesPerDeal, roster.names());
    if (repeats > 0) {
      warnings.accept(
          "repeated rows are counted once: " + repeats + ", the first at " + firstRepeat);
    }
    DealCounter counter = new DealCounter(rules, roster.names(), codec, gamesPerDeal);
    ledgers.forEach(counter::addSeed);
    return counter.totals(where, warnings);
  }
}
