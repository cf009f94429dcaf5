package games.domino.sim.internal.schedule;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import com.google.common.base.Splitter;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import games.domino.core.Deal;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.sim.internal.game.PlayedGame;
import games.domino.sim.internal.text.CsvFile;
import games.domino.sim.internal.text.CsvRow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;

/** Deals that a run plays in place of shuffled ones. Each has a first round, and may have more. */
public final class DealSet {
  public static final int FINGERPRINT_LENGTH = 13;

  private final List<List<Deal>> deals;
  private final String fingerprint;

  /**
   * Deals that begin alike count once, whichever seats hold the hands. Matches differ in how many
   * rounds they get to.
   */
  private DealSet(List<List<Deal>> listed) {
    Map<List<?>, List<Deal>> byFirstRound = new LinkedHashMap<>();
    for (List<Deal> rounds : listed) {
      Deal first = rounds.get(0);
      byFirstRound.merge(
          List.of(Set.copyOf(first.hands()), first.boneyard()),
          rounds,
          BinaryOperator.maxBy(comparing(List::size)));
    }
    deals = List.copyOf(byFirstRound.values());
    Hasher hasher = Hashing.sha256().newHasher();
    deals.forEach(rounds -> hasher.putString(PlayedGame.ROUNDS.join(rounds) + "\n", UTF_8));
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

  /** Reads the {@code deal} column. */
  public static DealSet read(Path file, Rules rules) {
    List<List<Deal>> deals = new ArrayList<>();
    try (CsvFile csv = CsvFile.open(file, "deal")) {
      for (CsvRow row = csv.next(); row != null; row = csv.next()) {
        deals.add(row.parse("deal", cell -> parseRounds(cell, rules)));
      }
    }
    checkArgument(!deals.isEmpty(), "there are no deals in %s", file);
    return new DealSet(deals);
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

  public List<Deal> rounds(long dealId) {
    return deals.get(Math.toIntExact(dealId));
  }

  /** What tells rows on these deals from rows on any others. Stored result files depend on it. */
  public String fingerprint() {
    return fingerprint;
  }
}
