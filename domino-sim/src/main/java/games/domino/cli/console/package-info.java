/** A command's standard streams, and what is shown on them. */
@NullMarked
package games.domino.cli.console;

import org.jspecify.annotations.NullMarked;
