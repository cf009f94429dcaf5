/** Plays a tournament's games on many threads, and hands them over in order. */
@NullMarked
package games.domino.sim.internal.run;

import org.jspecify.annotations.NullMarked;
