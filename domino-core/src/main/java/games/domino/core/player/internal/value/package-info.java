/** What the end of a round is worth, and the moves that are sure to win. */
@NullMarked
package games.domino.core.player.internal.value;

import org.jspecify.annotations.NullMarked;
