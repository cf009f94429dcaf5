package games.domino.core.player.internal;

import games.domino.core.internal.Observation;
import games.domino.core.internal.PackedPosition;
import games.domino.core.internal.Result;
import games.domino.core.internal.SplitMix64;
import games.domino.core.internal.Symmetry;
import games.domino.core.player.internal.Worlds.World;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Judges the moves of one view, by playing each to the end in the same sampled worlds. The viewer's
 * side plays on as {@code tracker}. Nothing is known of the others, so a coin decides in each world
 * whether they do so too or play greedily. No seat sees a hidden tile, even in a playout.
 */
public final class Playouts {
  private static final int BATCH = 16;

  /** A move that falls this many standard errors behind the best is tried no more. */
  private static final double HOPELESS = 2.5;

  /** How many standard errors a point of the policy's score counts for. It settles close calls. */
  private static final double TRUST_IN_POLICY = 0.05;

  private final Observation seen;
  private final int side;
  private final Clues clues;
  private final Clues playoutClues;
  private final Policy policy;
  private final Worlds worlds;
  private final RandomGenerator random;

  /** The legal moves, with one of each mirrored pair. */
  private final List<Integer> moves;

  /** Takes a view with at least one legal move, and one number from the generator. */
  public Playouts(Observation seen, RandomGenerator random) {
    this.seen = seen;
    this.random = new SplitMix64(random.nextLong());
    side = seen.variant().sideOf(seen.seat());
    clues = Clues.of(seen);
    playoutClues = clues.copy();
    policy = Policy.tuned(clues.variant());
    worlds = new Worlds(seen);
    moves =
        IntStream.range(0, seen.moveCount())
            .map(n -> canonical(seen.move(n)))
            .distinct()
            .boxed()
            .toList();
  }

  /** Each legal move's chance of winning the round. */
  public IntToDoubleFunction winChances(int samples) {
    MoveStats stats = new MoveStats(moves.size());
    for (int left = samples; left > 0; left -= BATCH) {
      playBatch(left, allMoves(), Stakes::round, stats);
    }
    return move -> stats.mean(moves.indexOf(canonical(move)));
  }

  /** The move that does best for the game. It stops early once only one is left in the race. */
  public int best(int samples) {
    Outlook outlook = new Outlook(clues, seen.seat(), seen.hand().packed());
    double[] headStart = new double[moves.size()];
    Arrays.setAll(headStart, n -> TRUST_IN_POLICY * outlook.score(moves.get(n), policy));
    MoveStats stats = new MoveStats(moves.size());
    BitSet racing = allMoves();
    int best = 0;
    for (int done = 0; done < samples && racing.cardinality() > 1; done += BATCH) {
      playBatch(samples - done, racing, Stakes::game, stats);
      for (int n = racing.nextSetBit(0); n >= 0; n = racing.nextSetBit(n + 1)) {
        best = stats.lead(n, best) + headStart[n] > headStart[best] ? n : best;
      }
      // One batch is too few to judge the error by.
      for (int n = 0; n < headStart.length && done > 0; n++) {
        if (stats.lead(best, n) + headStart[best] - headStart[n] > HOPELESS) {
          racing.clear(n);
        }
      }
    }
    return moves.get(best);
  }

  private void playBatch(int samplesLeft, BitSet tried, Stakes stakes, MoveStats stats) {
    double[] results = new double[moves.size()];
    for (World world : worlds.sample(Math.min(BATCH, samplesLeft), random)) {
      Policy others = random.nextInt(2) == 0 ? policy : Policy.GREEDY;
      for (int n = tried.nextSetBit(0); n >= 0; n = tried.nextSetBit(n + 1)) {
        results[n] = stakes.worth(playOut(world.position(), moves.get(n), others), side);
      }
      stats.add(results, world.weight());
    }
  }

  private Result playOut(PackedPosition from, int first, Policy others) {
    playoutClues.resetTo(clues);
    playoutClues.observe(from.turn(), first);
    return policy.playOut(from.play(first), playoutClues, side, others);
  }

  private BitSet allMoves() {
    BitSet all = new BitSet();
    all.set(0, moves.size());
    return all;
  }

  private int canonical(int move) {
    return Symmetry.canonical(clues.variant(), clues.ends(), move);
  }
}
