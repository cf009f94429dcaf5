/** Trains the shipped networks of {@code learned} again. */
@NullMarked
package games.domino.bench.training;

import org.jspecify.annotations.NullMarked;
