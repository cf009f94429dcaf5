/** The result file: what a row holds, and how it is written and read. */
@NullMarked
package games.domino.sim.results;

import org.jspecify.annotations.NullMarked;
