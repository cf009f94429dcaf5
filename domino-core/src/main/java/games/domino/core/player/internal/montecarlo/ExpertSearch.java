package games.domino.core.player.internal.montecarlo;

import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.Policy;
import games.domino.core.player.internal.heuristic.RuleFamily;
import games.domino.core.player.internal.neural.ShippedNetwork;
import games.domino.core.player.internal.value.Minimax;
import games.domino.core.player.internal.value.SureWins;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * One decision against opponents of whom nothing is known: the moves are played out until all but
 * one have fallen behind.
 */
public sealed class ExpertSearch extends Playouts permits PairsSearch, CounterSearch {
  /** A move that falls this many standard errors behind the best is tried no more. */
  private static final double HOPELESS = 2.5;

  /** How many standard errors a point of the policy's score counts for. It settles close calls. */
  private static final double TRUST_IN_POLICY = 0.05;

  /** In the larger games, each sample that is asked for pays for playing out so many tiles. */
  private static final int TILES_PER_SAMPLE = 64;

  private static final int CHOICES_IN_A_WORLD = 200;

  final MoveStats stats = new MoveStats(moves.length);

  ExpertSearch(Observation seen, RandomGenerator random, Effort effort) {
    super(seen, random, effort, Double.POSITIVE_INFINITY);
  }

  /** Takes a view with two legal moves or more. */
  public static ExpertSearch of(Observation seen, RandomGenerator random, Effort effort) {
    ShippedNetwork.Game game = ShippedNetwork.gameOf(seen.variant());
    return game != null && game.shipped() == ShippedNetwork.TEAMS
        ? new PairsSearch(seen, game.shipped().file().policy(game.preset()), random, effort)
        : new ExpertSearch(seen, random, effort);
  }

  /** The move that does best for the game. */
  public final int winner() {
    List<Result> solved = solveEndgame();
    keepBest(solved);
    int leader = run();
    boolean searched = !solved.isEmpty() || stats.wasTried(leader);
    int choice = searched ? moves[leader] : policy.choose(seen, clues);
    return new SureWins(seen, clues.offTable()).preferredTo(choice);
  }

  /**
   * A lot decides in each world whether the opponents play as {@code tracker} or greedily. A third
   * lot, for perfect play by both sides, has been measured to pay only in single rounds of Draw.
   */
  @Override
  IntFunction<Result> wayToPlay(Position world) {
    boolean solves = clues.family == RuleFamily.DRAW && seen.start().score().isSingleRound();
    return switch (random.nextInt(solves ? 3 : 2)) {
      case 0 -> super.wayToPlay(world);
      case 1 -> n -> policy.playOutAfter(moves[n], world, clues, Policy.GREEDY);
      default -> n -> solveOrPlayOut(world, moves[n]);
    };
  }

  private Result solveOrPlayOut(Position from, int first) {
    Result solved = new Minimax(roundValue, CHOICES_IN_A_WORLD).solve(from.play(first));
    return solved == null ? policy.playOutAfter(first, from, clues, policy) : solved;
  }

  /** Equally good moves still race, since some give a fallible opponent more room to go wrong. */
  private void keepBest(List<Result> solved) {
    double most = solved.stream().mapToDouble(each -> roundValue.game(each, side)).max().orElse(0);
    for (int n = 0; n < solved.size(); n++) {
      open.set(n, roundValue.game(solved.get(n), side) == most);
    }
  }

  /** Tries the moves until one is left or the effort is spent, and gives the leader's number. */
  private int run() {
    double[] headStart = Arrays.stream(moves).mapToDouble(headStarts()).toArray();
    long playoutsLeft = affordablePlayouts();
    int best = open.nextSetBit(0);
    int spent = 0;
    while (spent < effort.samples() && playoutsLeft > 0 && open.cardinality() > 1 && !isStopped()) {
      spent = playBatch(spent, effort.samples());
      playoutsLeft -= (long) BATCH * open.cardinality();
      for (int n = open.nextSetBit(0); n >= 0; n = open.nextSetBit(n + 1)) {
        best = stats.lead(n, best) + headStart[n] > headStart[best] ? n : best;
      }
      // One batch is too few to judge the error by.
      for (int n = open.nextSetBit(0); n >= 0 && spent > BATCH; n = open.nextSetBit(n + 1)) {
        if (stats.lead(best, n) + headStart[best] - headStart[n] > HOPELESS) {
          open.clear(n);
        }
      }
    }
    return best;
  }

  @Override
  protected final void record(IntFunction<Result> playOut, double weight) {
    stats.add(open, n -> roundValue.game(playOut.apply(n), side), weight);
  }

  IntToDoubleFunction headStarts() {
    IntToDoubleFunction scores = policy.scores(seen, clues);
    return move -> TRUST_IN_POLICY * scores.applyAsDouble(move);
  }

  /** A round of eight seats is many times as long as one of two, and a decision should not be. */
  long affordablePlayouts() {
    return seen.variant().isPacked() ? Long.MAX_VALUE : playoutsAt(TILES_PER_SAMPLE);
  }

  final long playoutsAt(int tilesPerSample) {
    return Math.max((long) effort.samples() * tilesPerSample / clues.offTable().size(), 1);
  }
}
