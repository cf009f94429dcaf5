package games.domino.sim.internal.stats;

import java.time.Duration;

/**
 * How long an outside bot took over its decisions in one run. No result file holds this.
 *
 * @param name an entrant's, or a partner's
 * @param decisions how many were timed: at least one
 */
public record DecisionTimes(String name, long decisions, Duration mean, Duration slowest) {}
