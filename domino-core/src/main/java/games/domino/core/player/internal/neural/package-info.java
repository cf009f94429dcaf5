/** The networks of {@code learned}, their inputs, their files and their trainer. */
@NullMarked
package games.domino.core.player.internal.neural;

import org.jspecify.annotations.NullMarked;
