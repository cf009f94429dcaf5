/** A summary as text, as JSON and as a page. */
@NullMarked
package games.domino.sim.internal.report;

import org.jspecify.annotations.NullMarked;
