/**
 * Tiles, moves, rules, and the immutable states and views of a game. Start at {@link
 * games.domino.core.GameState} for one round and {@link games.domino.core.Match} for a game to a
 * target. Every type here is immutable and thread-safe, builders apart, and so is every collection
 * that it returns. A {@code parse} method reads what {@code toString} prints.
 */
@NullMarked
package games.domino.core;

import org.jspecify.annotations.NullMarked;
