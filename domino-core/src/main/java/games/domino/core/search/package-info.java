/** Looking ahead: counting move sequences, sampling hidden tiles and solving rounds. */
@NullMarked
package games.domino.core.search;

import org.jspecify.annotations.NullMarked;
