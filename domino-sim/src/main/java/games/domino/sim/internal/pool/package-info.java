/** Pools the rows of result files, in any order, into one tally. */
@NullMarked
package games.domino.sim.internal.pool;

import org.jspecify.annotations.NullMarked;
