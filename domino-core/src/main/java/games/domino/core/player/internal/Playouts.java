package games.domino.core.player.internal;

import com.google.common.primitives.Ints;
import games.domino.core.internal.Observation;
import games.domino.core.internal.Position;
import games.domino.core.internal.Result;
import games.domino.core.internal.SplitMix64;
import games.domino.core.player.internal.Worlds.World;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays the moves of one view to the end of the round, each in the same sampled worlds. The
 * viewer's side plays on as {@code tracker}. No seat sees a hidden tile, even in a playout.
 *
 * <p>An instance serves one search.
 */
final class Playouts {
  static final int BATCH = 16;

  /** Takes note of one world. */
  @FunctionalInterface
  interface Recorder {
    /** The function plays a move out in that world, by its number. */
    void record(IntFunction<Result> playOut, double weight);
  }

  private final Observation seen;
  private final Clues clues;
  private final Effort effort;
  private final Opponents opponents;
  private final int side;
  private final Weights policy;
  private final RandomGenerator random;

  /** The legal moves, with one of each set of twins. */
  private final int[] moves;

  private @Nullable Worlds worlds;
  private boolean stopped;

  /** Takes a view with at least one legal move, and one number from the generator. */
  Playouts(
      Observation seen, Clues clues, Opponents opponents, RandomGenerator random, Effort effort) {
    this.seen = seen;
    this.clues = clues;
    this.opponents = opponents;
    this.effort = effort;
    this.random = new SplitMix64(random.nextLong());
    side = seen.variant().sideOf(seen.seat());
    policy = Tuned.weights(clues.family());
    moves =
        IntStream.range(0, seen.moveCount())
            .map(seen::move)
            .filter(move -> clues.canonical(move) == move)
            .toArray();
  }

  /** How many moves differ. They are numbered from 0. */
  int moveCount() {
    return moves.length;
  }

  int move(int number) {
    return moves[number];
  }

  /** The number of a legal move, which its twins share. */
  int numberOf(int move) {
    return Ints.indexOf(moves, clues.canonical(move));
  }

  /** Records one batch of worlds, or as many as are left or come before a stop. */
  void playBatch(int samplesLeft, Recorder recorder) {
    if (worlds == null) {
      worlds = new Worlds(seen);
    }
    for (World world : worlds.sample(Math.min(BATCH, samplesLeft), random)) {
      if (isStopped()) {
        return;
      }
      Policy others =
          opponents == Opponents.EQUAL || random.nextInt(2) == 0 ? policy : Policy.GREEDY;
      recorder.record(n -> playOut(world.position(), moves[n], others), world.weight());
    }
  }

  private Result playOut(Position from, int first, Policy others) {
    Clues after = clues.copy();
    after.observe(from.turn(), first);
    return policy.playOut(from.play(first), after, side, others);
  }

  /** Once the condition has held, it is not asked again. */
  boolean isStopped() {
    stopped = stopped || effort.isStopped();
    return stopped;
  }

  boolean wasStopped() {
    return stopped;
  }
}
