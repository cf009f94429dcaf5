/** Trains the networks of the player {@code learned} by self-play. */
@NullMarked
package games.domino.bench.training;

import org.jspecify.annotations.NullMarked;
