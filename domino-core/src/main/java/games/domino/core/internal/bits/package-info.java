/** Tiles and moves as numbers, sets of tiles as masks, and the random generator. */
@NullMarked
package games.domino.core.internal.bits;

import org.jspecify.annotations.NullMarked;
