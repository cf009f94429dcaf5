package games.domino.sim.pool;

import static java.util.Objects.requireNonNull;

import games.domino.core.Rules;
import games.domino.sim.csv.CsvRow;
import games.domino.sim.csv.CsvTable;
import games.domino.sim.csv.Text;
import games.domino.sim.results.Row;
import games.domino.sim.results.RowReader;
import games.domino.sim.results.Scorecard;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns the rows of many files into games, and refuses a row that does not go with the others. */
final class Intake {
  /** Where a seed's deals came from, as the first row of it said. */
  private record Origin(long seed, String dealSet, String place) {}

  private final Roster roster = new Roster();
  private final Map<Long, Origin> bySeed = new HashMap<>();
  private final Map<String, Origin> byDealSet = new HashMap<>();
  private @Nullable Rules rules;
  private String rulesPlace = "";

  /** One file's games. */
  final class Reader implements AutoCloseable {
    private final CsvTable table;
    private final Consumer<String> warnings;
    private @Nullable RowReader rows;

    Reader(Path file, Consumer<String> warnings) {
      table = CsvTable.open(file);
      this.warnings = warnings;
    }

    /** Null at the end. */
    @Nullable PooledGame next() {
      if (rows == null) {
        rows = new RowReader(table.header());
      }
      CsvRow source = table.nextWhole(RowReader::isCutShort, warnings);
      return source == null ? null : admit(rows.read(source), source, table.name());
    }

    @Override
    public void close() {
      table.close();
    }
  }

  Reader open(Path file, Consumer<String> warnings) {
    return new Reader(file, warnings);
  }

  Roster roster() {
    return roster;
  }

  /** The rules of the games, once there is one. */
  Rules rules() {
    return requireNonNull(rules);
  }

  /** Rows cannot show whether a list of deals was taken from another run. */
  Optional<String> warningOfSharedDeals() {
    return bySeed.size() > 1 && !byDealSet.isEmpty()
        ? Optional.of(
            byDealSet.values().stream().map(Origin::place).sorted().findFirst().orElseThrow()
                + ": these fixed deals count as other deals than those of the other seeds;"
                + " if any are the same, the intervals are too narrow")
        : Optional.empty();
  }

  private PooledGame admit(Row row, CsvRow source, String file) {
    checkRules(row, source);
    checkDealSet(row, source);
    // With any number of games on a deal, deal_id is the game's number divided by it.
    if (row.dealId() > 0 && row.game() % row.dealId() >= row.game() / row.dealId()) {
      throw source.error(
          ("game " + row.game() + " has deal_id " + row.dealId())
              + ", which no run would give it; is a number mistyped?");
    }
    return new PooledGame(
        row.seed(),
        row.dealId(),
        row.game(),
        row.stream(),
        roster.add(row, source),
        row.card(),
        fingerprint(row.card()),
        file,
        source.line());
  }

  private void checkRules(Row row, CsvRow source) {
    if (rules == null) {
      rulesPlace = source.place();
    } else if (!rules.equals(row.rules())) {
      throw source.error(
          "rules",
          ("it says " + row.rules() + ", but " + rulesPlace + " says " + rules)
              + "; only games under the same rules can be pooled");
    }
    rules = row.rules(); // The next row most likely has this very object, which compares fast.
  }

  /** A seed and a deal_id must name one deal, and a deal must have one such name. */
  private void checkDealSet(Row row, CsvRow source) {
    Origin ofSeed =
        bySeed.computeIfAbsent(row.seed(), seed -> new Origin(seed, row.dealSet(), source.place()));
    if (!ofSeed.dealSet.equals(row.dealSet())) {
      throw source.error(
          ("seed " + row.seed() + " has other deals here than at " + ofSeed.place)
              + "; to be pooled, runs on different deals need different seeds, and runs that"
              + " share any deals cannot be pooled");
    }
    Origin ofSet = row.dealSet().isEmpty() ? null : byDealSet.putIfAbsent(row.dealSet(), ofSeed);
    if (ofSet != null && ofSet.seed != row.seed()) {
      throw source.error(
          ("seed " + row.seed() + " has the fixed deals of seed " + ofSet.seed + " at ")
              + (ofSet.place + ", which would count twice;")
              + " to be pooled, runs on the same --deals need the same seed");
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
}
