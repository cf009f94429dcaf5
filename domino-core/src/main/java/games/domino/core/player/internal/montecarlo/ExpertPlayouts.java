package games.domino.core.player.internal.montecarlo;

import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.Policy;
import games.domino.core.player.internal.heuristic.RuleFamily;
import games.domino.core.player.internal.value.Minimax;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;

/**
 * Playouts against opponents of whom nothing is known. A lot decides in each world whether they
 * play as {@code tracker} or greedily. In a round of Draw, a third lot has both sides play
 * perfectly.
 */
public final class ExpertPlayouts extends Playouts {
  private static final int CHOICES_IN_A_WORLD = 200;

  /** Solving some worlds has been measured to pay in single rounds of Draw, and nowhere else. */
  private final boolean solvesWorlds;

  public ExpertPlayouts(Observation seen, RandomGenerator random, Effort effort) {
    super(seen, random, effort);
    solvesWorlds = clues.family() == RuleFamily.DRAW && seen.start().score().isSingleRound();
  }

  @Override
  double playsInFull() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  IntFunction<Result> wayToPlay(Position world) {
    return switch (random.nextInt(solvesWorlds ? 3 : 2)) {
      case 0 -> super.wayToPlay(world);
      case 1 -> n -> policy.playOutAfter(move(n), world, clues, Policy.GREEDY);
      default -> n -> solveOrPlayOut(world, move(n));
    };
  }

  private Result solveOrPlayOut(Position from, int first) {
    Result solved = new Minimax(roundValue, CHOICES_IN_A_WORLD).solve(from.play(first));
    return solved == null ? policy.playOutAfter(first, from, clues, policy) : solved;
  }
}
