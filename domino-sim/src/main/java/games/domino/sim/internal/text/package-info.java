/** Outside text: names, messages, and CSV files as spreadsheets and editors leave them. */
@NullMarked
package games.domino.sim.internal.text;

import org.jspecify.annotations.NullMarked;
