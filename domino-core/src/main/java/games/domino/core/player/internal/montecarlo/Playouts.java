package games.domino.core.player.internal.montecarlo;

import com.google.common.primitives.Ints;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.heuristic.Policy;
import games.domino.core.player.internal.heuristic.RuleFamily;
import games.domino.core.player.internal.heuristic.Weights;
import games.domino.core.player.internal.montecarlo.WorldSampler.World;
import games.domino.core.player.internal.value.Minimax;
import games.domino.core.player.internal.value.RoundValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Plays the moves of one view to the end of the round, each in the same sampled worlds. The
 * viewer's side plays on as {@code tracker}. No seat sees a hidden tile, but in the worlds that are
 * solved instead.
 *
 * <p>An instance serves one search.
 */
public final class Playouts {
  public static final int BATCH = 16;

  // How many choices a Minimax may look at. The last keeps a stop waiting some milliseconds at
  // most.
  private static final int CHOICES_IN_A_WORLD = 200;
  private static final int CHOICES_PER_SAMPLE = 40;
  private static final int CHOICES_IN_AN_ENDGAME = 100_000;

  /** How the other sides play on. */
  public enum Opponents {
    /** As the viewer's side does, so that neither is flattered. */
    EQUAL,
    /**
     * Nothing is known of them, so a lot decides in each world whether they play so or greedily. In
     * a round of Draw, a third lot has both sides play perfectly.
     */
    UNKNOWN
  }

  /** Takes note of one world. */
  @FunctionalInterface
  public interface Recorder {
    /** The function plays a move out in that world, by its number. */
    void record(IntFunction<Result> playOut, double weight);
  }

  private final Observation seen;
  private final Clues clues;
  private final Effort effort;
  private final Opponents opponents;
  private final Weights policy;
  private final RoundValue roundValue;
  private final RandomGenerator random;

  /** Solving some worlds has been measured to pay in single rounds of Draw, and nowhere else. */
  private final boolean solvesWorlds;

  /** The legal moves, with one of each set of twins. */
  private final int[] moves;

  private @Nullable WorldSampler worlds;
  private boolean stopped;

  /** Takes a view with at least one legal move, and one number from the generator. */
  public Playouts(
      Observation seen, Clues clues, Opponents opponents, RandomGenerator random, Effort effort) {
    this.seen = seen;
    this.clues = clues;
    this.opponents = opponents;
    this.effort = effort;
    this.random = new SplitMix64(random.nextLong());
    policy = clues.weights();
    roundValue = new RoundValue(seen.variant());
    solvesWorlds = clues.family() == RuleFamily.DRAW && seen.start().score().isSingleRound();
    moves = clues.distinctMoves(seen);
  }

  /** How many moves differ. They are numbered from 0. */
  public int moveCount() {
    return moves.length;
  }

  public int move(int number) {
    return moves[number];
  }

  /** The number of a legal move, which its twins share. */
  public int numberOf(int move) {
    return Ints.indexOf(moves, clues.canonical(move));
  }

  /** Records one batch of worlds, or as many as are left or come before a stop. */
  public void playBatch(int samplesLeft, Recorder recorder) {
    for (World world : worlds().sample(Math.min(BATCH, samplesLeft), random)) {
      if (isStopped()) {
        return;
      }
      recorder.record(wayToPlay(world.position()), world.weight());
    }
  }

  private IntFunction<Result> wayToPlay(Position world) {
    int lot = opponents == Opponents.EQUAL ? 0 : random.nextInt(solvesWorlds ? 3 : 2);
    return switch (lot) {
      case 0 -> n -> policy.playOutAfter(moves[n], world, clues, policy);
      case 1 -> n -> policy.playOutAfter(moves[n], world, clues, Policy.GREEDY);
      default -> n -> solveOrPlayOut(world, moves[n]);
    };
  }

  private Result solveOrPlayOut(Position from, int first) {
    Result solved = new Minimax(roundValue, CHOICES_IN_A_WORLD).solve(from.play(first));
    return solved == null ? policy.playOutAfter(first, from, clues, policy) : solved;
  }

  /**
   * How each move ends with perfect play, once two seats have emptied the boneyard and so know each
   * other's tiles. The list is empty before that, and if the effort does not reach.
   */
  public List<Result> solveEndgame() {
    boolean nothingHidden =
        seen.variant().isPacked()
            && seen.variant().players() == 2
            && clues.offTable().size() == seen.handSize(0) + seen.handSize(1);
    if (!nothingHidden || isStopped()) {
      return List.of();
    }
    Position only = worlds().any(random);
    Minimax minimax =
        new Minimax(
            roundValue, Math.min(CHOICES_PER_SAMPLE * effort.samples(), CHOICES_IN_AN_ENDGAME));
    List<Result> results = new ArrayList<>();
    for (int move : moves) {
      Result result = minimax.solve(only.play(move));
      if (result == null) {
        return List.of();
      }
      results.add(result);
    }
    return results;
  }

  private WorldSampler worlds() {
    if (worlds == null) {
      worlds = new WorldSampler(seen);
    }
    return worlds;
  }

  /** Once the condition has held, it is not asked again. */
  public boolean isStopped() {
    stopped = stopped || effort.isStopped();
    return stopped;
  }

  public boolean wasStopped() {
    return stopped;
  }
}
