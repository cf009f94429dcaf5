/** Playouts in sampled deals, for {@code expert}, hints and reviews. */
@NullMarked
package games.domino.core.player.internal.montecarlo;

import org.jspecify.annotations.NullMarked;
