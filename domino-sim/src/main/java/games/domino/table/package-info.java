/** One person's game against the computer, as the terminal plays it. */
@NullMarked
package games.domino.table;

import org.jspecify.annotations.NullMarked;
