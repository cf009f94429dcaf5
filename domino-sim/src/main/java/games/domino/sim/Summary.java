package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSortedMap;
import games.domino.core.Rules;
import games.domino.sim.internal.pool.Pool;
import games.domino.sim.internal.schedule.Seed;
import games.domino.sim.internal.stats.DealScores;
import games.domino.sim.internal.stats.Ratings;
import games.domino.sim.internal.stats.Tally;
import games.domino.sim.internal.stats.Totals;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The results of a tournament, or of result files, over at least one whole deal. Immutable. */
public final class Summary {
  private final Totals totals;
  private final Tally tally;
  private final List<Timing> timings;
  private final @Nullable Ratings ratings;
  private final @Nullable String anchor;
  private final List<Standing> standings;

  Summary(Totals totals, Map<String, LongSummaryStatistics> times) {
    this(
        totals,
        times.entrySet().stream().map(bot -> Timing.of(bot.getKey(), bot.getValue())).toList(),
        totals.names().size() > 2 ? totals.tally().ratings(totals.names()) : null,
        null);
  }

  private Summary(
      Totals totals, List<Timing> timings, @Nullable Ratings ratings, @Nullable String anchor) {
    this.totals = totals;
    this.tally = totals.tally();
    this.timings = timings;
    this.ratings = ratings;
    this.anchor = anchor;
    standings = IntStream.range(0, totals.names().size()).mapToObj(this::standing).toList();
  }

  private Standing standing(int entrant) {
    String name = totals.names().get(entrant);
    Optional<Rating> rating =
        Optional.ofNullable(ratings).map(all -> Rating.of(all.of(name, anchor)));
    return Standing.of(name, tally.entrant(entrant), rating);
  }

  /**
   * {@return the summary of result files of the same rules} Their seeds and entrants may differ,
   * and rows may stand in any order. A repeated game counts once and an incomplete deal not at all,
   * each with a warning. A file may be read while a run writes it, in this JVM or another.
   *
   * @param files the result files, as written or as a spreadsheet has saved them
   * @param warnings takes a line for each kind of thing that was left out
   * @throws IllegalArgumentException naming the file and line, if one cannot be read or pooled
   */
  public static Summary read(List<Path> files, Consumer<String> warnings) {
    return new Summary(Pool.read(files, warnings), Map.of());
  }

  /** {@return the rules of the games} */
  public Rules rules() {
    return tally.rules;
  }

  /** {@return the seed; empty if several were pooled} */
  public OptionalLong seed() {
    SortedMap<Long, Long> seeds = gamesBySeed();
    return seeds.size() == 1 ? OptionalLong.of(seeds.firstKey()) : OptionalLong.empty();
  }

  /** {@return the number of games counted for each seed} */
  public SortedMap<Long, Long> gamesBySeed() {
    ImmutableSortedMap.Builder<Long, Long> games = ImmutableSortedMap.naturalOrder();
    totals.gamesBySeed().forEach((seed, count) -> games.put(seed.value(), count));
    return games.buildOrThrow();
  }

  /**
   * {@return a seed as its rows have it: in decimal, or as {@code s} and 16 hex digits}
   *
   * @param seed one of {@link #gamesBySeed}
   * @since 0.3.0
   */
  public String spell(long seed) {
    SortedMap<Seed, Long> from = totals.gamesBySeed().tailMap(Seed.of(seed));
    checkArgument(!from.isEmpty() && from.firstKey().value() == seed, "no game has seed %s", seed);
    return from.firstKey().toString();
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

  /**
   * {@return the score of the side that opened, with a tie as an even share; empty if every game
   * was forfeited}
   *
   * @since 0.2.0
   */
  public Optional<Score> leaderScore() {
    return forfeits() < games() ? Optional.of(Score.of(tally.leaderScore)) : Optional.empty();
  }

  /** {@return each entrant's results, in the order in which they were entered} */
  public List<Standing> standings() {
    return standings;
  }

  /**
   * {@return this summary with one entrant's rating as 0, in place of the mean} The other intervals
   * of its {@linkplain #ratingGroups group} are then those of the difference from it.
   *
   * @param name the name of one of three {@link #standings} or more, in any letter case
   * @since 0.2.0
   */
  public Summary anchoredAt(String name) {
    return new Summary(totals, timings, ratings, Ratings.anchorAmong(totals.names(), name));
  }

  /**
   * {@return the name of the entrant whose rating is 0; empty if the mean is}
   *
   * @since 0.2.0
   */
  public Optional<String> anchor() {
    return Optional.ofNullable(anchor);
  }

  /**
   * {@return the names of the entrants that chains of games connect, the largest group first} There
   * are several only if pooled files share no entrant. Ratings of different groups cannot be
   * compared.
   *
   * @since 0.2.0
   */
  public List<List<String>> ratingGroups() {
    return ratings == null ? List.of(totals.names()) : ratings.groups();
  }

  /**
   * {@return whether two entrants played each other} Some do not in a gauntlet, in pooled files, or
   * if a third side forfeited all their games.
   *
   * @param name the name of one of the {@link #standings}
   * @param opponent the name of another
   * @since 0.2.0
   */
  public boolean haveMet(String name, String opponent) {
    return meetings(name, opponent).deals() > 0;
  }

  /**
   * {@return one entrant's score against another, in the games where they met} Among more than two
   * sides, a game that a third entrant won counts as a tie between them, and one that it forfeited
   * does not count.
   *
   * @param name the name of one of the {@link #standings}
   * @param opponent the name of another
   * @throws IllegalArgumentException unless they {@link #haveMet}
   */
  public Score headToHead(String name, String opponent) {
    DealScores scores = meetings(name, opponent);
    checkArgument(scores.deals() > 0, "%s and %s never met; ask haveMet first", name, opponent);
    return Score.of(scores);
  }

  private DealScores meetings(String name, String opponent) {
    int first = totals.names().indexOf(name);
    int second = totals.names().indexOf(opponent);
    checkArgument(
        first >= 0 && second >= 0 && first != second,
        "expected two of %s, not %s and %s",
        totals.names(),
        name,
        opponent);
    return tally.headToHead(first, second);
  }

  /**
   * {@return the times of each bot that is not built in, and that decided anything} They cover what
   * this run played, and are empty for a summary that was {@link #read}.
   *
   * @since 0.2.0
   */
  public List<Timing> timings() {
    return timings;
  }

  /**
   * {@return in how many deals the first of two entrants scored 0, 1/4, 1/2, 3/4 and 1; empty for
   * more entrants} With a partnership a deal has four games, and there are nine counts, by eighths.
   */
  public List<Long> pairCounts() {
    return isDuel() ? Arrays.stream(tally.pairs()).boxed().toList() : List.of();
  }

  /** {@return how much stronger the first of two entrants is; empty for more entrants} */
  public Optional<Elo> elo() {
    return isDuel() ? Optional.of(Elo.of(tally.entrant(0).score)) : Optional.empty();
  }

  String origin() {
    return totals.origin();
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
