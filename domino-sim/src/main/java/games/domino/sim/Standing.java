package games.domino.sim;

import com.google.common.collect.ImmutableSortedMap;
import games.domino.sim.internal.stats.EntrantTally;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;

/**
 * One entrant's results in a {@link Summary}.
 *
 * @param name the entrant's name, distinct within its summary
 * @param wins the games that it won
 * @param ties the games whose point it shared: ties, and others' forfeits among more than two sides
 * @param losses the games that it lost, its forfeits included
 * @param forfeits the games that it forfeited
 * @param forfeitCauses how many games it forfeited for each cause, the most frequent first. Causes
 *     that differ only in their details, such as the tile of an illegal move, are counted under one
 *     of them. At most 16 are listed, so they may add up to less than {@code forfeits}.
 * @param score its share of the points
 * @param rating its rating; empty if there are only two entrants, who have {@link Summary#elo}
 * @param isUnbounded whether its true rating may lie any distance away. That is so if it won every
 *     game, lost every game, or forfeited and played none to its end.
 * @param margins how many games ended with each margin. A margin is the entrant's points less those
 *     of the best other side, or the other way round under penalties, so that more is always
 *     better. Forfeited games have none.
 */
public record Standing(
    String name,
    long wins,
    long ties,
    long losses,
    long forfeits,
    Map<String, Long> forfeitCauses,
    Score score,
    Optional<Rating> rating,
    boolean isUnbounded,
    SortedMap<Integer, Long> margins) {

  static Standing of(String name, EntrantTally tally, Optional<Rating> rating) {
    return new Standing(
        name,
        tally.wins(),
        tally.ties(),
        tally.losses(),
        tally.forfeits.games(),
        tally.forfeits.causes(),
        Score.of(tally.score),
        rating,
        tally.isUnbounded(),
        ImmutableSortedMap.copyOfSorted(tally.margins.counts()));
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
