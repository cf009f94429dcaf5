package games.domino.sim;

import com.google.common.collect.ImmutableSortedMap;
import games.domino.sim.internal.stats.EntrantTally;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** One entrant's results in a {@link Summary}. */
public final class Standing {
  private final String name;
  private final EntrantTally tally;
  private final @Nullable Rating rating;

  Standing(String name, EntrantTally tally, @Nullable Rating rating) {
    this.name = name;
    this.tally = tally;
    this.rating = rating;
  }

  /** {@return the entrant's name, distinct within its summary} */
  public String name() {
    return name;
  }

  /** {@return the games that it won} */
  public long wins() {
    return tally.wins();
  }

  /**
   * {@return the games whose point it shared: ties, and others' forfeits among more than two sides}
   */
  public long ties() {
    return tally.ties();
  }

  /** {@return the games that it lost, its forfeits included} */
  public long losses() {
    return tally.losses();
  }

  /** {@return the games that it forfeited} */
  public long forfeits() {
    return tally.forfeits().games();
  }

  /**
   * {@return how many games it forfeited for each cause, the most frequent first} Causes that
   * differ only in their details, such as the tile of an illegal move, are counted under one of
   * them. At most 16 are listed, so they may add up to less than {@link #forfeits}.
   *
   * @since 0.2.0
   */
  public Map<String, Long> forfeitCauses() {
    return tally.forfeits().causes();
  }

  /**
   * {@return its rating; empty if there are only two entrants, who have {@link Summary#elo}}
   *
   * @since 0.2.0
   */
  public Optional<Rating> rating() {
    return Optional.ofNullable(rating);
  }

  /**
   * {@return whether its true rating may lie any distance away} That is so if it won every game,
   * lost every game, or forfeited and played none to its end.
   *
   * @since 0.3.0
   */
  public boolean isUnbounded() {
    return tally.isUnbounded();
  }

  /** {@return its share of the points} */
  public Score score() {
    return new Score(tally.score());
  }

  /**
   * {@return how many games ended with each margin} A margin is the entrant's points less those of
   * the best other side, or the other way round under penalties, so that more is always better.
   * Forfeited games have none.
   */
  public SortedMap<Integer, Long> margins() {
    return ImmutableSortedMap.copyOfSorted(tally.margins().counts());
  }

  /** {@return the mean of the {@link #margins}; empty if every game was forfeited} */
  public OptionalDouble meanMargin() {
    long games = 0;
    long points = 0;
    for (var margin : margins().entrySet()) {
      games += margin.getValue();
      points += margin.getKey() * margin.getValue();
    }
    return games == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) points / games);
  }

  @Override
  public String toString() {
    return name + " " + score();
  }
}
