package games.domino.core.player;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Comparator.comparingDouble;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.internal.Access;
import games.domino.core.player.internal.Playouts;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * Estimates each legal move's chance of winning the round, for hints. It samples the hidden tiles
 * and plays the round out after each move, so it sees nothing but the view.
 */
public final class Analysis {
  private Analysis() {}

  /**
   * {@return every legal move with its estimate, best first, from 1,500 samples} The list is empty
   * off turn and when the round is over.
   *
   * @param view the view of the seat that wants advice
   * @param random the source of randomness; equal views and seeds give equal estimates
   */
  public static List<MoveEstimate> of(PlayerView view, RandomGenerator random) {
    return of(view, random, Samples.DEFAULT);
  }

  /**
   * {@return every legal move with its estimate, best first} The list is empty off turn and when
   * the round is over.
   *
   * @param view the view of the seat that wants advice
   * @param random the source of randomness; equal views and seeds give equal estimates
   * @param samples how many deals to try, from 1 to 1,000,000
   * @throws IllegalArgumentException if the number of samples is out of range
   */
  public static List<MoveEstimate> of(PlayerView view, RandomGenerator random, int samples) {
    Samples.check(samples);
    List<Move> moves = view.legalMoves();
    if (moves.isEmpty()) {
      return List.of();
    }
    Access access = Access.get();
    IntToDoubleFunction chances =
        new Playouts(access.observation(view), random).winChances(samples);
    return moves.stream()
        .map(move -> new MoveEstimate(move, chances.applyAsDouble(access.code(move))))
        .sorted(comparingDouble(MoveEstimate::winChance).reversed())
        .collect(toImmutableList());
  }
}
