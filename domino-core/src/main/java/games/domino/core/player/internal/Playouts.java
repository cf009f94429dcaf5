package games.domino.core.player.internal;

import static java.util.Comparator.comparingDouble;

import com.google.common.primitives.Ints;
import games.domino.core.internal.Observation;
import games.domino.core.internal.Position;
import games.domino.core.internal.Result;
import games.domino.core.internal.SplitMix64;
import games.domino.core.player.internal.Worlds.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Judges the moves of one view, by playing each to the end in the same sampled worlds. The viewer's
 * side plays on as {@code tracker}. Nothing is known of the others, so a coin decides in each world
 * whether they do so too or play greedily. No seat sees a hidden tile, even in a playout.
 *
 * <p>An instance serves one search.
 */
public final class Playouts {
  private static final int BATCH = 16;

  /** A move that falls this many standard errors behind the best is tried no more. */
  private static final double HOPELESS = 2.5;

  /** How many standard errors a point of the policy's score counts for. It settles close calls. */
  private static final double TRUST_IN_POLICY = 0.05;

  /** In the larger games, each sample that is asked for pays for playing out so many tiles. */
  private static final int TILES_PER_SAMPLE = 64;

  private final Observation seen;
  private final Effort effort;
  private final int side;
  private final Clues clues;
  private final Weights policy;
  private final Stakes stakes;
  private final RandomGenerator random;

  /** The legal moves, with one of each set of twins. */
  private final int[] moves;

  private final MoveStats gameStats;
  private final double[] roundSums;
  private @Nullable Worlds worlds;
  private boolean stopped;

  /** Takes a view with at least one legal move, and one number from the generator. */
  public Playouts(Observation seen, RandomGenerator random, Effort effort) {
    this.seen = seen;
    this.effort = effort;
    this.random = new SplitMix64(random.nextLong());
    side = seen.variant().sideOf(seen.seat());
    clues = Clues.of(seen);
    policy = Tuned.weights(clues.family());
    stakes = new Stakes(seen.variant());
    moves =
        IntStream.range(0, seen.moveCount())
            .map(seen::move)
            .filter(move -> clues.canonical(move) == move)
            .toArray();
    gameStats = new MoveStats(moves.length);
    roundSums = new double[moves.length];
  }

  /**
   * A prospect for each legal move, in their order. If the search is stopped before its first
   * world, they come in the policy's order, each with an even share.
   */
  public List<Prospect> prospects() {
    for (int left = effort.samples(); left > 0 && !isStopped(); left -= BATCH) {
      playBatch(left, allMoves());
    }
    SureWins sureWins = new SureWins(seen, clues);
    List<Prospect> prospects = new ArrayList<>();
    for (int n = 0; n < seen.moveCount(); n++) {
      int move = seen.move(n);
      prospects.add(sureWins.includes(move) ? new Prospect(move, 1, 1, true) : estimate(move));
    }
    if (gameStats.isEmpty() && prospects.size() > 1) {
      Outlook outlook = clues.outlook(seen);
      prospects.sort(comparingDouble(each -> -outlook.score(each.move(), policy)));
    }
    return prospects;
  }

  private Prospect estimate(int move) {
    if (gameStats.isEmpty()) {
      double evenShare = 1.0 / seen.variant().sides();
      return new Prospect(move, evenShare, evenShare, false);
    }
    int n = Ints.indexOf(moves, clues.canonical(move));
    return new Prospect(move, roundSums[n] / gameStats.weight(), gameStats.mean(n), false);
  }

  /** Of two legal moves or more, the one that does best for the game. */
  public int best() {
    int raced = race();
    int choice = gameStats.isEmpty() ? policy.choose(seen, clues) : moves[raced];
    return new SureWins(seen, clues).preferredTo(choice);
  }

  /** Tries the moves until one is left or the effort is spent, and gives the leader's number. */
  private int race() {
    Outlook outlook = clues.outlook(seen);
    double[] headStart = new double[moves.length];
    Arrays.setAll(headStart, n -> TRUST_IN_POLICY * outlook.score(moves[n], policy));
    BitSet racing = allMoves();
    long playoutsLeft = affordablePlayouts();
    int best = 0;
    for (int done = 0;
        done < effort.samples() && playoutsLeft > 0 && racing.cardinality() > 1 && !isStopped();
        done += BATCH) {
      playBatch(effort.samples() - done, racing);
      playoutsLeft -= (long) BATCH * racing.cardinality();
      for (int n = racing.nextSetBit(0); n >= 0; n = racing.nextSetBit(n + 1)) {
        best = gameStats.lead(n, best) + headStart[n] > headStart[best] ? n : best;
      }
      // One batch is too few to judge the error by.
      for (int n = 0; n < headStart.length && done > 0; n++) {
        if (gameStats.lead(best, n) + headStart[best] - headStart[n] > HOPELESS) {
          racing.clear(n);
        }
      }
    }
    return best;
  }

  /** A round of eight seats is many times as long as one of two, and a decision should not be. */
  private long affordablePlayouts() {
    if (seen.variant().isPacked()) {
      return Long.MAX_VALUE;
    }
    return Math.max((long) effort.samples() * TILES_PER_SAMPLE / clues.offTable().size(), 1);
  }

  private void playBatch(int samplesLeft, BitSet tried) {
    if (worlds == null) {
      worlds = new Worlds(seen);
    }
    double[] worths = new double[moves.length];
    for (World world : worlds.sample(Math.min(BATCH, samplesLeft), random)) {
      if (isStopped()) {
        return;
      }
      Policy others = random.nextInt(2) == 0 ? policy : Policy.GREEDY;
      for (int n = tried.nextSetBit(0); n >= 0; n = tried.nextSetBit(n + 1)) {
        Result result = playOut(world.position(), moves[n], others);
        worths[n] = stakes.game(result, side);
        roundSums[n] += world.weight() * Stakes.round(result, side);
      }
      gameStats.add(worths, world.weight());
    }
  }

  private Result playOut(Position from, int first, Policy others) {
    Clues after = clues.copy();
    after.observe(from.turn(), first);
    return policy.playOut(from.play(first), after, side, others);
  }

  /** Once the condition has held, it is not asked again. */
  private boolean isStopped() {
    stopped = stopped || effort.isStopped();
    return stopped;
  }

  private BitSet allMoves() {
    BitSet all = new BitSet();
    all.set(0, moves.length);
    return all;
  }
}
