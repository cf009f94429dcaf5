package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSortedMap;
import games.domino.core.Rules;
import games.domino.sim.pool.Pool;
import games.domino.sim.stats.Tally;
import games.domino.sim.stats.Totals;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The results of a tournament, or of result files, over at least one whole deal. Immutable. */
public final class Summary {
  private final Totals totals;
  private final Tally tally;

  Summary(Totals totals) {
    this.totals = totals;
    this.tally = totals.tally();
  }

  /**
   * {@return the summary of result files that differ only in their seeds} Rows may stand in any
   * order. A repeated row counts once and an incomplete deal not at all, each with a warning. A
   * file may be read while a run writes it, in this JVM or another.
   *
   * @param files the result files, as written or as a spreadsheet has saved them
   * @param warnings takes a line for each kind of thing that was left out
   * @throws IllegalArgumentException naming the file and line, if one cannot be read or pooled
   */
  public static Summary read(List<Path> files, Consumer<String> warnings) {
    return new Summary(Pool.read(files, warnings));
  }

  /** {@return the rules of the games} */
  public Rules rules() {
    return totals.rules();
  }

  /** {@return the seed; empty if several were pooled} */
  public OptionalLong seed() {
    SortedMap<Long, Long> seeds = totals.gamesBySeed();
    return seeds.size() == 1 ? OptionalLong.of(seeds.firstKey()) : OptionalLong.empty();
  }

  /** {@return the number of games counted for each seed} */
  public SortedMap<Long, Long> gamesBySeed() {
    return ImmutableSortedMap.copyOfSorted(totals.gamesBySeed());
  }

  /** {@return the number of games, at all tables together} */
  public long games() {
    return tally.games();
  }

  /** {@return the number of deals} */
  public long deals() {
    return tally.deals();
  }

  /** {@return the games that ended in a block; a match never does} */
  public long blocked() {
    return tally.blocked();
  }

  /** {@return the games that ended in a tie} */
  public long ties() {
    return tally.ties();
  }

  /** {@return the games that were forfeited} */
  public long forfeits() {
    return tally.forfeits();
  }

  /** {@return the games, forfeits apart, that the side that opened went on to win} */
  public long leaderWins() {
    return tally.leaderWins();
  }

  /** {@return each entrant's results, in the order in which they were entered} */
  public List<Standing> standings() {
    return IntStream.range(0, totals.names().size())
        .mapToObj(entrant -> new Standing(totals.names().get(entrant), tally.entrant(entrant)))
        .toList();
  }

  /**
   * {@return one entrant's score against another, in the games where they met} Among more than two
   * sides, a game that a third entrant won counts as a tie between them.
   *
   * @param name the name of one of the {@link #standings}
   * @param opponent the name of another
   */
  public Score headToHead(String name, String opponent) {
    int first = totals.names().indexOf(name);
    int second = totals.names().indexOf(opponent);
    checkArgument(
        first >= 0 && second >= 0 && first != second,
        "expected two of %s, not %s and %s",
        totals.names(),
        name,
        opponent);
    return new Score(tally.headToHead(first, second));
  }

  /**
   * {@return in how many deals the first of two entrants scored 0, 1/4, 1/2, 3/4 and 1; empty for
   * more entrants}
   */
  public List<Long> pairCounts() {
    return isDuel() ? Arrays.stream(tally.pairs()).boxed().toList() : List.of();
  }

  /** {@return how much stronger the first of two entrants is; empty for more entrants} */
  public Optional<Elo> elo() {
    return isDuel() ? Optional.of(new Elo(tally.entrant(0).score())) : Optional.empty();
  }

  private boolean isDuel() {
    return totals.names().size() == 2;
  }

  /** {@return one line for people} */
  @Override
  public String toString() {
    return games() + " games of " + rules() + ": " + standings();
  }
}
