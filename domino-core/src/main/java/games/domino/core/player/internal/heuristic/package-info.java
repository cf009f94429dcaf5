/** The clues, features and weights by which {@code tracker} scores a move. */
@NullMarked
package games.domino.core.player.internal.heuristic;

import org.jspecify.annotations.NullMarked;
