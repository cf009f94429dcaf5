/** The kinds of entrant, with their specs, processes, clocks and logs. */
@NullMarked
package games.domino.sim.internal.bot;

import org.jspecify.annotations.NullMarked;
