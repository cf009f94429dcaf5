package games.domino.sim.internal.resultfile;

import games.domino.core.Rules;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.schedule.Seating;
import games.domino.sim.internal.schedule.Seed;
import java.util.List;

/**
 * One game as a result file tells it.
 *
 * @param players the entrants' names, by side
 * @param versions of their code, by side; none if the file does not say
 * @param rotation from 0 to 3 in a run with partnerships, and else {@link Seating#NO_ROTATION}
 * @param seats the partners' names by seat; none without a rotation
 * @param dealSet the fingerprint of a run's fixed deals; empty if they were shuffled
 * @param stream the number that the players' streams derive from
 */
public record Row(
    long game,
    long dealId,
    Seed seed,
    Rules rules,
    List<String> players,
    List<String> versions,
    Scorecard card,
    int rotation,
    List<String> seats,
    String dealSet,
    long stream) {

  /** What tells runs with the same rules, seed and names apart: their deals and versions. */
  public String origin() {
    return dealSet + versions;
  }
}
