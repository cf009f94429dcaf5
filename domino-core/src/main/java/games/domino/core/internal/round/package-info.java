/** A deal, the positions that follow from it, and what a seat can see of them. */
@NullMarked
package games.domino.core.internal.round;

import org.jspecify.annotations.NullMarked;
