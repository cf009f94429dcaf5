/** Plays a tournament's games on many threads, and hands them over in order. */
@NullMarked
package games.domino.sim.runner;

import org.jspecify.annotations.NullMarked;
