/** One person's game against the computer, as the browser and the terminal both play it. */
@NullMarked
package games.domino.table;

import org.jspecify.annotations.NullMarked;
