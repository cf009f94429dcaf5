package games.domino.core.player;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static games.domino.core.player.internal.montecarlo.Playouts.BATCH;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.internal.Access;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.heuristic.MoveScorer;
import games.domino.core.player.internal.montecarlo.Effort;
import games.domino.core.player.internal.montecarlo.MatchOdds;
import games.domino.core.player.internal.montecarlo.MoveStats;
import games.domino.core.player.internal.montecarlo.Playouts;
import games.domino.core.player.internal.montecarlo.Playouts.Opponents;
import games.domino.core.player.internal.value.RoundValue;
import games.domino.core.player.internal.value.SureWins;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;

/** The figures of every legal move of one view, each from the same number of playouts. */
final class MoveEstimator {
  /** No chance can have a larger standard error. */
  private static final double UNKNOWN_ERROR = 0.5;

  private final List<Move> legal;
  private final Observation seen;
  private final Variant variant;
  private final int side;
  private final Clues clues;
  private final MatchOdds odds;
  private final Playouts playouts;

  // By the move's number among the playouts.
  private final BitSet sure = new BitSet();
  private final MoveStats games;
  private final double[] roundSums;
  private final double[] pointSums;
  private final double[] marginSums;

  /** Plays the moves out. Takes a view with a legal move, and one number from the generator. */
  MoveEstimator(PlayerView view, Opponents opponents, RandomGenerator random, Effort effort) {
    seen = Access.get().observation(view);
    legal = view.legalMoves();
    variant = seen.variant();
    side = variant.sideOf(seen.seat());
    clues = Clues.of(seen);
    odds = new MatchOdds(view.rules());
    playouts = new Playouts(seen, clues, opponents, random, effort);
    int moves = playouts.moveCount();
    games = new MoveStats(moves);
    roundSums = new double[moves];
    pointSums = new double[moves];
    marginSums = new double[moves];
    SureWins sureWins = new SureWins(seen, clues.offTable());
    for (int n = 0; n < moves; n++) {
      sure.set(n, sureWins.includes(playouts.move(n)));
    }
    tryMoves(effort.samples());
  }

  private void tryMoves(int samples) {
    List<Result> solved = playouts.solveEndgame();
    Playouts.Recorder recorder =
        solved.isEmpty() ? this::record : (playOut, weight) -> record(solved::get, weight);
    for (int left = samples; left > 0 && !playouts.isStopped(); left -= BATCH) {
      playouts.playBatch(left, recorder);
    }
  }

  private void record(IntFunction<Result> playOut, double weight) {
    double[] worths = new double[playouts.moveCount()];
    for (int n = 0; n < worths.length; n++) {
      Result result = playOut.apply(n);
      // A playout may stray from the run of moves that makes a win sure.
      worths[n] = sure.get(n) ? 1 : odds.chance(result, side);
      roundSums[n] += weight * RoundValue.round(result, side);
      pointSums[n] += weight * result.points(side);
      marginSums[n] += weight * margin(result::points);
    }
    games.add(worths, weight);
  }

  /** The side's lead over the best other side, which under penalties has the fewest points. */
  private int margin(IntUnaryOperator points) {
    int sign = variant.match().lowestWins() ? -1 : 1;
    int bestOther = Integer.MIN_VALUE;
    for (int other = 0; other < variant.sides(); other++) {
      if (other != side) {
        bestOther = Math.max(bestOther, sign * points.applyAsInt(other));
      }
    }
    return sign * points.applyAsInt(side) - bestOther;
  }

  /** Whether it was stopped before all of its samples were tried. */
  boolean wasCutShort() {
    return playouts.wasStopped();
  }

  /**
   * An estimate for each legal move: sure wins, and then by the chance for the match. If the search
   * was stopped before its first world, they come in the policy's order, each with an even share.
   */
  List<MoveEstimate> bestFirst() {
    List<Move> moves = new ArrayList<>(legal);
    if (games.isEmpty() && moves.size() > 1) {
      MoveScorer scorer = clues.scorer(seen);
      moves.sort(comparingDouble(move -> -scorer.score(Access.get().code(move), clues.weights())));
    }
    moves.sort(comparing(move -> !sure.get(numberOf(move))));
    return moves.stream()
        .map(this::estimate)
        .sorted(MoveEstimate.BEST_FOR_MATCH)
        .collect(toImmutableList());
  }

  private int numberOf(Move move) {
    return playouts.numberOf(Access.get().code(move));
  }

  /** The estimate of one legal move. */
  MoveEstimate estimate(Move move) {
    int n = numberOf(move);
    boolean tried = !games.isEmpty();
    double points = tried ? pointSums[n] / games.weight() : seen.pointsInPlay(side);
    double margin = tried ? marginSums[n] / games.weight() : margin(seen::pointsInPlay);
    if (sure.get(n)) {
      return new MoveEstimate(move, 1, 1, 0, points, margin);
    }
    if (!tried) {
      double evenShare = 1.0 / variant.sides();
      return new MoveEstimate(move, evenShare, evenShare, UNKNOWN_ERROR, points, margin);
    }
    double round = roundSums[n] / games.weight();
    return new MoveEstimate(move, round, games.mean(n), games.error(n), points, margin);
  }

  /** Whether one legal move is better for the game than another by so many standard errors. */
  boolean leads(Move move, Move other, double errors) {
    return games.lead(numberOf(move), numberOf(other)) > errors;
  }

  /** The standard error of the difference between two legal moves' chances for the game. */
  double errorOfGap(Move move, Move other) {
    int first = numberOf(move);
    int second = numberOf(other);
    return first == second ? 0 : games.errorOfGap(first, second);
  }
}
