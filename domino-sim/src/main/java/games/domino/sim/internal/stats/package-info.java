/** Counting results, and the statistics of paired deals. */
@NullMarked
package games.domino.sim.internal.stats;

import org.jspecify.annotations.NullMarked;
