package games.domino.sim.results;

import games.domino.core.Rules;
import java.util.List;

/**
 * One game as a result file tells it.
 *
 * @param players the entrants' names, by side
 */
public record Row(
    long game, long dealId, long seed, Rules rules, List<String> players, Scorecard card) {}
