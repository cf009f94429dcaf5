/** The command line: a class for each command, each a thin layer over the other packages. */
@NullMarked
package games.domino.cli;

import org.jspecify.annotations.NullMarked;
