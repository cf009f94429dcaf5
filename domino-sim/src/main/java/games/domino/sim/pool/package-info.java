/** Pools the rows of result files, in any order, into one tally. */
@NullMarked
package games.domino.sim.pool;

import org.jspecify.annotations.NullMarked;
