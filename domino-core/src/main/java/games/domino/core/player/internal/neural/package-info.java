/** The networks of {@code learned}, their inputs and their files. */
@NullMarked
package games.domino.core.player.internal.neural;

import org.jspecify.annotations.NullMarked;
