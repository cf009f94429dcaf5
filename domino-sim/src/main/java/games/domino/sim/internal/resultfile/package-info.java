/** The rows of a result file, and the locked file that they go to. */
@NullMarked
package games.domino.sim.internal.resultfile;

import org.jspecify.annotations.NullMarked;
