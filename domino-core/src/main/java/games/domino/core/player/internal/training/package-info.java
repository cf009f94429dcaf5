/** Trains the networks of {@code learned} by self-play. */
@NullMarked
package games.domino.core.player.internal.training;

import org.jspecify.annotations.NullMarked;
