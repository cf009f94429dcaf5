/** One game: playing it to its end or to a forfeit, and what is noted of it. */
@NullMarked
package games.domino.sim.internal.game;

import org.jspecify.annotations.NullMarked;
