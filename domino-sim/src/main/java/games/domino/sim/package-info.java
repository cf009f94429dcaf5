/** Tournaments: start at {@link games.domino.sim.Tournament}. */
@NullMarked
package games.domino.sim;

import org.jspecify.annotations.NullMarked;
