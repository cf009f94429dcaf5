package games.domino.core.player.internal.montecarlo;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Supplier;
import com.google.common.base.Suppliers;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.heuristic.Weights;
import games.domino.core.player.internal.montecarlo.WorldSampler.World;
import games.domino.core.player.internal.value.Minimax;
import games.domino.core.player.internal.value.RoundValue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;

/**
 * Plays the moves of one view to the end of the round, each in the same sampled worlds. Every seat
 * plays on as {@code tracker}, so that no side is flattered, and sees no hidden tile.
 *
 * <p>An instance serves one search, and a subclass takes note of what each world shows.
 */
public abstract class Playouts {
  static final int BATCH = 16;

  // How many choices a Minimax may look at. The last keeps a stop waiting some milliseconds at
  // most.
  private static final int CHOICES_PER_SAMPLE = 40;
  private static final int CHOICES_IN_AN_ENDGAME = 100_000;

  protected final Observation seen;
  protected final int side;
  protected final Clues clues;
  protected final Effort effort;
  protected final Weights policy;
  final RoundValue roundValue;
  final RandomGenerator random;

  /** The {@link #choices} of the view. A move's number is its place here. */
  protected final int[] moves;

  /** The numbers of the moves that are still being tried. */
  protected final BitSet open = new BitSet();

  private final Supplier<WorldSampler> worlds;
  private boolean stopped;

  /**
   * Takes a view with at least one legal move, one number from the generator, and how many of the
   * others' plays count in full as evidence of their tiles.
   */
  protected Playouts(Observation seen, RandomGenerator random, Effort effort, double playsInFull) {
    this.seen = seen;
    this.effort = effort;
    this.random = new SplitMix64(random.nextLong());
    side = seen.variant().sideOf(seen.seat());
    clues = Clues.of(seen);
    policy = clues.family.weights;
    roundValue = new RoundValue(seen.variant());
    moves = choices(seen, clues);
    open.set(0, moves.length);
    worlds = Suppliers.memoize(() -> new WorldSampler(seen, playsInFull));
  }

  /** The legal moves, with one of each set of twins. The constructor asks, so read no field. */
  int[] choices(Observation at, Clues known) {
    return known.distinctMoves(at);
  }

  /** Takes note of one world. The function plays a move out in it, by its number. */
  protected abstract void record(IntFunction<Result> playOut, double weight);

  /** Records a batch of worlds, or those before a stop, and gives the samples spent by its end. */
  protected int playBatch(int spent, int samples) {
    int picks = Math.min(BATCH, samples - spent);
    for (World world : requireNonNull(worlds.get()).sample(picks, random)) {
      if (!isStopped()) {
        record(wayToPlay(world.position()), world.weight());
      }
    }
    return spent + picks;
  }

  IntFunction<Result> wayToPlay(Position world) {
    return n -> policy.playOutAfter(moves[n], world, clues, policy);
  }

  /**
   * How each move ends with perfect play, once two seats have emptied the boneyard and so know each
   * other's tiles. The list is empty before that, and if the effort does not reach.
   */
  protected List<Result> solveEndgame() {
    if (!knowsAllTiles(seen, clues) || isStopped()) {
      return List.of();
    }
    Position only = requireNonNull(worlds.get()).next(random).position();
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

  /** Once the condition has held, it is not asked again. An interrupt is left set. */
  protected final boolean isStopped() {
    stopped = stopped || Thread.currentThread().isInterrupted() || effort.stop().getAsBoolean();
    return stopped;
  }
}
