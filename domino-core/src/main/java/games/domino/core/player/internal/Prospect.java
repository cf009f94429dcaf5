package games.domino.core.player.internal;

/**
 * How a legal move is expected to turn out for its side.
 *
 * @param round the chance of winning the round
 * @param game the chance of winning the match, or the round if that is all of the game
 * @param sure whether it wins the game whatever the hidden tiles are
 */
public record Prospect(int move, double round, double game, boolean sure) {}
