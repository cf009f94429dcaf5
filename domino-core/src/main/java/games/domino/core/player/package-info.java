/** Strategies that choose a move from a view: the interface, the built-in players and analysis. */
@NullMarked
package games.domino.core.player;

import org.jspecify.annotations.NullMarked;
