/** The game in a terminal, as lines of plain text. */
@NullMarked
package games.domino.table.terminal;

import org.jspecify.annotations.NullMarked;
