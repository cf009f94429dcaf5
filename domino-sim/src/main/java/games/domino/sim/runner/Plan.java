package games.domino.sim.runner;

import games.domino.core.Rules;
import java.util.List;

/**
 * What decides the bytes of a result file, apart from how the entrants play.
 *
 * @param names the entrants' distinct names
 * @param recorded whether rows hold their deals and moves
 */
public record Plan(
    Rules rules, List<String> names, Schedule schedule, long seed, boolean recorded) {}
