package games.domino.sim.results;

import games.domino.core.Rules;
import java.util.List;

/**
 * One game as a result file tells it.
 *
 * @param players the entrants' names, by side
 * @param rotation from 0 to 3 in a run with partnerships, and else {@link #NO_ROTATION}
 * @param dealSet the fingerprint of a run's fixed deals; empty if they were shuffled
 * @param stream the number that the players' streams derive from
 */
public record Row(
    long game,
    long dealId,
    long seed,
    Rules rules,
    List<String> players,
    Scorecard card,
    int rotation,
    String dealSet,
    long stream) {
  public static final int NO_ROTATION = -1;
}
