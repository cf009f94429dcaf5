package games.domino.sim.results;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import games.domino.core.Deal;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.sim.csv.CsvRow;
import games.domino.sim.csv.CsvTable;
import games.domino.sim.csv.WholeNumbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Deals that a run plays in place of shuffled ones. Each has a first round, and may have more. */
public final class DealSet {
  static final int FINGERPRINT_LENGTH = 13;

  private final List<List<Deal>> deals;
  private final String fingerprint;

  private DealSet(List<List<Deal>> deals) {
    this.deals = deals;
    Hasher hasher = Hashing.sha256().newHasher();
    deals.forEach(rounds -> hasher.putString(Recording.dealCell(rounds) + "\n", UTF_8));
    // The letter keeps a spreadsheet from taking it for a number.
    fingerprint = ("d" + hasher.hash()).substring(0, FINGERPRINT_LENGTH);
  }

  /** Refuses a deal that does not fit the rules. */
  public static DealSet of(List<Deal> deals, Rules rules) {
    checkArgument(!deals.isEmpty(), "the list of deals is empty");
    List<List<Deal>> checked = new ArrayList<>();
    for (Deal deal : deals) {
      try {
        checked.add(List.of(fitting(deal, rules)));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException("deal " + checked.size() + ": " + e.getMessage(), e);
      }
    }
    return new DealSet(checked);
  }

  /** Reads the {@code deal} column. The rows of one deal of a result file count once. */
  public static DealSet read(Path file, Rules rules) {
    List<List<Deal>> deals = new ArrayList<>();
    Map<List<Object>, Integer> places = new HashMap<>();
    try (CsvTable table = CsvTable.open(file, "deal")) {
      for (CsvRow row = table.next(); row != null; row = table.next()) {
        List<Deal> rounds = row.parse("deal", cell -> parseRounds(cell, rules));
        Integer place =
            row.lacks("deal_id") ? null : places.putIfAbsent(identity(row, rounds), deals.size());
        if (place == null) {
          deals.add(rounds);
        } else if (rounds.size() > deals.get(place).size()) {
          // Matches on one deal differ in how many of its rounds they get to.
          deals.set(place, rounds);
        }
      }
    }
    checkArgument(!deals.isEmpty(), "there are no deals in %s", file);
    return new DealSet(deals);
  }

  private static List<Object> identity(CsvRow row, List<Deal> rounds) {
    return List.of(row.parse("deal_id", WholeNumbers::parse), rounds.get(0));
  }

  /** The rounds in a {@code deal} cell, each of which must fit the rules. */
  public static List<Deal> parseRounds(String cell, Rules rules) {
    return Splitter.on(';')
        .splitToStream(cell)
        .map(round -> fitting(Deal.parse(round), rules))
        .toList();
  }

  private static Deal fitting(Deal deal, Rules rules) {
    return Match.of(rules, deal).round().deal();
  }

  public int size() {
    return deals.size();
  }

  /** What a run says if some deals begin as an earlier one does. */
  public Optional<String> noteOnRepeats() {
    long repeats = size() - deals.stream().map(rounds -> rounds.get(0)).distinct().count();
    return repeats == 0
        ? Optional.empty()
        : Optional.of(
            (repeats + " of the " + size() + " deals repeat an earlier one,")
                + " which makes the intervals too narrow");
  }

  public List<Deal> rounds(long dealId) {
    return deals.get(Math.toIntExact(dealId));
  }

  /** What tells rows on these deals from rows on any others. Stored result files depend on it. */
  public String fingerprint() {
    return fingerprint;
  }
}
