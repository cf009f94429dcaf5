package games.domino.core.player.internal.montecarlo;

import com.google.common.primitives.Ints;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.Clues;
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
 * Plays the moves of one view to the end of the round, each in the same sampled worlds. Every seat
 * plays on as {@code tracker}, so that no side is flattered, and sees no hidden tile.
 *
 * <p>An instance serves one search.
 */
public sealed class Playouts permits ExpertPlayouts, CounterPlayouts {
  public static final int BATCH = 16;

  // How many choices a Minimax may look at. The last keeps a stop waiting some milliseconds at
  // most.
  private static final int CHOICES_PER_SAMPLE = 40;
  private static final int CHOICES_IN_AN_ENDGAME = 100_000;

  private static final double PLAYS_IN_FULL = 7;

  /** Takes note of one world. */
  @FunctionalInterface
  public interface Recorder {
    /** The function plays a move out in that world, by its number. */
    void record(IntFunction<Result> playOut, double weight);
  }

  final Observation seen;
  final Clues clues;
  final Effort effort;
  final Weights policy;
  final RoundValue roundValue;
  final RandomGenerator random;

  /** The legal moves, with one of each set of twins. */
  private final int[] moves;

  private @Nullable WorldSampler worlds;
  private boolean stopped;

  /** Takes a view with at least one legal move, and one number from the generator. */
  public Playouts(Observation seen, RandomGenerator random, Effort effort) {
    this.seen = seen;
    this.effort = effort;
    this.random = new SplitMix64(random.nextLong());
    clues = Clues.of(seen);
    policy = clues.weights();
    roundValue = new RoundValue(seen.variant());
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
    for (World world : sample(Math.min(BATCH, samplesLeft))) {
      if (isStopped()) {
        return;
      }
      recorder.record(wayToPlay(world.position()), world.weight());
    }
  }

  List<World> sample(int picks) {
    return worlds().sample(picks, random);
  }

  IntFunction<Result> wayToPlay(Position world) {
    return n -> policy.playOutAfter(moves[n], world, clues, policy);
  }

  /**
   * How each move ends with perfect play, once two seats have emptied the boneyard and so know each
   * other's tiles. The list is empty before that, and if the effort does not reach.
   */
  public List<Result> solveEndgame() {
    if (!knowsAllTiles(seen, clues) || isStopped()) {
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

  static boolean knowsAllTiles(Observation seen, Clues clues) {
    return seen.variant().isPacked()
        && seen.variant().players() == 2
        && clues.offTable().size() == seen.handSize(0) + seen.handSize(1);
  }

  /**
   * Under double-nine all the plays together would leave a handful of worlds with all the weight,
   * and a verdict needs figures that another seed would repeat.
   */
  double playsInFull() {
    return seen.variant().get(Option.SET) > 6 ? PLAYS_IN_FULL : Double.POSITIVE_INFINITY;
  }

  private WorldSampler worlds() {
    if (worlds == null) {
      worlds = new WorldSampler(seen, playsInFull());
    }
    return worlds;
  }

  /** Once the condition has held, it is not asked again. */
  public boolean isStopped() {
    stopped = stopped || effort.isStopped();
    return stopped;
  }
}
