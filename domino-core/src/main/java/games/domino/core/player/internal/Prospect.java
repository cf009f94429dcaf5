package games.domino.core.player.internal;

import com.google.errorprone.annotations.Immutable;

/**
 * How a legal move is expected to turn out for its side.
 *
 * @param round the chance of winning the round
 * @param game the chance of winning the match, or the round if that is all of the game
 * @param error the standard error of {@code game}
 * @param points the side's points from the whole round
 * @param margin its lead in those over the best other side
 * @param sure whether it wins the game whatever the hidden tiles are
 */
@Immutable
public record Prospect(
    int move,
    double round,
    double game,
    double error,
    double points,
    double margin,
    boolean sure) {}
