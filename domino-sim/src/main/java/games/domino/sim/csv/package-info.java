/** Reads CSV files as spreadsheets and editors leave them. */
@NullMarked
package games.domino.sim.csv;

import org.jspecify.annotations.NullMarked;
