package games.domino.core.player.internal.montecarlo;

import static games.domino.core.player.internal.montecarlo.Playouts.BATCH;

import games.domino.core.internal.round.Observation;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.heuristic.MoveScorer;
import games.domino.core.player.internal.value.RoundValue;
import games.domino.core.player.internal.value.SureWins;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;

/**
 * One decision of {@code expert} or {@code counter}: the moves are played out until all but one
 * have fallen behind.
 */
public final class ExpertSearch {
  /** A move that falls this many standard errors behind the best is tried no more. */
  private static final double HOPELESS = 2.5;

  /** How many standard errors a point of the policy's score counts for. It settles close calls. */
  private static final double TRUST_IN_POLICY = 0.05;

  /** In the larger games, each sample that is asked for pays for playing out so many tiles. */
  private static final int TILES_PER_SAMPLE = 64;

  private final Observation seen;
  private final int samples;
  private final int side;
  private final Clues clues;
  private final RoundValue roundValue;
  private final Playouts playouts;
  private final MoveStats stats;
  private final BitSet racing = new BitSet();

  /** Takes the playouts of a view with two legal moves or more. */
  public ExpertSearch(Playouts playouts) {
    this.playouts = playouts;
    seen = playouts.seen;
    samples = playouts.effort.samples();
    side = seen.variant().sideOf(seen.seat());
    clues = playouts.clues;
    roundValue = playouts.roundValue;
    stats = new MoveStats(playouts.moveCount());
    racing.set(0, playouts.moveCount());
  }

  /** The move that does best for the game. */
  public int winner() {
    List<Result> solved = playouts.solveEndgame();
    keepBest(solved);
    int leader = run();
    boolean searched = !solved.isEmpty() || stats.wasTried(leader);
    int choice = searched ? playouts.move(leader) : clues.weights().choose(seen, clues);
    return new SureWins(seen, clues.offTable()).preferredTo(choice);
  }

  /** Equally good moves still race, since some give a fallible opponent more room to go wrong. */
  private void keepBest(List<Result> solved) {
    double most = solved.stream().mapToDouble(each -> roundValue.game(each, side)).max().orElse(0);
    for (int n = 0; n < solved.size(); n++) {
      racing.set(n, roundValue.game(solved.get(n), side) == most);
    }
  }

  /** Tries the moves until one is left or the effort is spent, and gives the leader's number. */
  private int run() {
    MoveScorer scorer = clues.scorer(seen);
    double[] headStart = new double[playouts.moveCount()];
    Arrays.setAll(
        headStart, n -> TRUST_IN_POLICY * scorer.score(playouts.move(n), clues.weights()));
    long playoutsLeft = affordablePlayouts();
    int best = racing.nextSetBit(0);
    for (int done = 0;
        done < samples && playoutsLeft > 0 && racing.cardinality() > 1 && !playouts.isStopped();
        done += BATCH) {
      playouts.playBatch(samples - done, this::record);
      playoutsLeft -= (long) BATCH * racing.cardinality();
      for (int n = racing.nextSetBit(0); n >= 0; n = racing.nextSetBit(n + 1)) {
        best = stats.lead(n, best) + headStart[n] > headStart[best] ? n : best;
      }
      // One batch is too few to judge the error by.
      for (int n = racing.nextSetBit(0); n >= 0 && done > 0; n = racing.nextSetBit(n + 1)) {
        if (stats.lead(best, n) + headStart[best] - headStart[n] > HOPELESS) {
          racing.clear(n);
        }
      }
    }
    return best;
  }

  private void record(IntFunction<Result> playOut, double weight) {
    double[] worths = new double[playouts.moveCount()];
    for (int n = racing.nextSetBit(0); n >= 0; n = racing.nextSetBit(n + 1)) {
      worths[n] = roundValue.game(playOut.apply(n), side);
    }
    stats.add(racing, worths, weight);
  }

  /** A round of eight seats is many times as long as one of two, and a decision should not be. */
  private long affordablePlayouts() {
    if (seen.variant().isPacked()) {
      return Long.MAX_VALUE;
    }
    return Math.max((long) samples * TILES_PER_SAMPLE / clues.offTable().size(), 1);
  }
}
