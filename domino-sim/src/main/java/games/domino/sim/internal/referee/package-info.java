/** Replays the rows of files, to check them or to show them. */
@NullMarked
package games.domino.sim.internal.referee;

import org.jspecify.annotations.NullMarked;
