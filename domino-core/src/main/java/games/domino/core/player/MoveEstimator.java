package games.domino.core.player;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import com.google.common.primitives.Ints;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.internal.Access;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.MoveScorer;
import games.domino.core.player.internal.montecarlo.Effort;
import games.domino.core.player.internal.montecarlo.MatchOdds;
import games.domino.core.player.internal.montecarlo.MoveStats;
import games.domino.core.player.internal.montecarlo.Playouts;
import games.domino.core.player.internal.value.RoundValue;
import games.domino.core.player.internal.value.SureWins;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;

/**
 * What playouts between equal sides have shown so far of each move of one view. Hints and reviews
 * go by one measure: the chance for the match while that is open, and else the chance for the
 * round.
 */
sealed class MoveEstimator extends Playouts permits MoveJudge {
  /** No chance can have a larger standard error. */
  private static final double UNKNOWN_ERROR = 0.5;

  /** A match is as good as decided if every move leaves a side no more than this chance. */
  private static final double DECIDED = 0.02;

  private static final int SAMPLES_TO_TELL = 48;

  /**
   * Under double-nine all the plays together would leave a handful of worlds with all the weight,
   * and a verdict needs figures that another seed would repeat.
   */
  private static final double PLAYS_IN_FULL = 7;

  // How many worlds the even share counts for, as fitted to games between trackers. With more tiles
  // hidden, a true chance is less often far from even.
  private static final double PRIOR_OF_DOUBLE_SIX = 6;
  private static final double PRIOR_OF_LARGER_SETS = 13;

  /**
   * Between pairs at double-six, plays tell more than the worlds' weights allow. Fitted likewise.
   */
  private static final double SHARPNESS_OF_PAIRS = 1.1;

  final PlayerView view;

  // By the number of a move.
  final MoveStats match = new MoveStats(moves.length);
  final MoveStats round = new MoveStats(moves.length);
  private final MoveStats points = new MoveStats(moves.length);
  private final MoveStats margins = new MoveStats(moves.length);
  private final BitSet sure = new BitSet();

  private final MatchOdds odds;
  private final List<Result> solved;

  /** Takes a view with a legal move. */
  MoveEstimator(PlayerView view, RandomGenerator random, Effort effort) {
    super(
        Access.get().observation(view),
        random,
        effort,
        view.rules().highestValue() > 6 ? PLAYS_IN_FULL : Double.POSITIVE_INFINITY);
    this.view = view;
    odds = new MatchOdds(view.rules());
    SureWins sureWins = new SureWins(seen, clues.offTable());
    open.stream().filter(n -> sureWins.includes(moves[n])).forEach(sure::set);
    solved = solveEndgame();
  }

  /**
   * An estimate for each legal move, with sure wins first. If the search is stopped before its
   * first world, they come in the policy's order, each with an even share.
   */
  final List<MoveEstimate> hint() {
    Comparator<MoveEstimate> bestFirst = bestFirst(isMatchOpen());
    play(effort.samples());
    List<Move> legal = new ArrayList<>(view.legalMoves());
    if (!round.wasTried(0) && legal.size() > 1) {
      MoveScorer scorer = clues.scorer(seen);
      legal.sort(comparingDouble(move -> -scorer.score(Access.get().code(move), policy)));
    }
    legal.sort(comparing(move -> !sure.get(numberOf(move))));
    return legal.stream().map(this::estimate).sorted(bestFirst).collect(toImmutableList());
  }

  static Comparator<MoveEstimate> bestFirst(boolean forMatch) {
    Comparator<MoveEstimate> byRound = comparingDouble(each -> -each.winChance());
    return forMatch
        ? MoveEstimate.BEST_FOR_MATCH.thenComparing(byRound)
        : byRound.thenComparing(MoveEstimate.BEST_FOR_MATCH);
  }

  /** The samples that tell have a fixed seed, so that a hint and a review always agree. */
  final boolean isMatchOpen() {
    if (seen.start().score().isSingleRound()) {
      return false;
    }
    MoveEstimator few =
        new MoveEstimator(view, new SplitMix64(0), new Effort(SAMPLES_TO_TELL, this::isStopped));
    few.play(SAMPLES_TO_TELL);
    return !few.open.stream().allMatch(n -> few.match.mean(n) < DECIDED)
        && !few.open.stream().allMatch(n -> few.match.mean(n) > 1 - DECIDED);
  }

  /** Tries the open moves in so many more deals, or until a stop. */
  final void play(int samples) {
    for (int spent = 0; spent < samples && !isStopped(); ) {
      spent = playBatch(spent, samples);
    }
  }

  @Override
  protected final void record(IntFunction<Result> playOut, double weight) {
    Result[] ends = new Result[moves.length];
    open.stream().forEach(n -> ends[n] = solved.isEmpty() ? playOut.apply(n) : solved.get(n));
    // A playout may stray from the run of moves that makes a win sure.
    match.add(open, n -> sure.get(n) ? 1 : odds.chance(ends[n], side), weight);
    round.add(open, n -> sure.get(n) ? 1 : RoundValue.round(ends[n], side), weight);
    points.add(open, n -> ends[n].points(side), weight);
    margins.add(open, n -> margin(ends[n]::points), weight);
  }

  /** The side's lead over the best other side, which under penalties has the fewest points. */
  private int margin(IntUnaryOperator pointsOfSide) {
    int sign = seen.variant().match().lowestWins() ? -1 : 1;
    int bestOther = Integer.MIN_VALUE;
    for (int other = 0; other < view.rules().sides(); other++) {
      if (other != side) {
        bestOther = Math.max(bestOther, sign * pointsOfSide.applyAsInt(other));
      }
    }
    return sign * pointsOfSide.applyAsInt(side) - bestOther;
  }

  /** Twins share a number. */
  final int numberOf(Move move) {
    return Ints.indexOf(moves, clues.canonical(Access.get().code(move)));
  }

  final MoveEstimate estimate(Move move) {
    int n = numberOf(move);
    boolean tried = round.wasTried(n);
    double scored = tried ? points.mean(n) : seen.pointsInPlay(side);
    double margin = tried ? margins.mean(n) : margin(seen::pointsInPlay);
    if (sure.get(n)) {
      return new MoveEstimate(move, 1, 1, 0, scored, margin);
    }
    if (!tried) {
      double evenShare = 1.0 / view.rules().sides();
      return new MoveEstimate(move, evenShare, evenShare, UNKNOWN_ERROR, scored, margin);
    }
    double ofRound = calibrated(round.mean(n), round.worlds(n));
    double ofMatch = seen.start().score().isSingleRound() ? ofRound : match.mean(n);
    return new MoveEstimate(move, ofRound, ofMatch, match.error(n), scored, margin);
  }

  /**
   * A share of wins far from even is more often luck upon a middling chance than the reverse. So
   * the odds are drawn toward an even share, the more so the fewer worlds they rest on.
   */
  private double calibrated(double share, double worlds) {
    boolean larger = view.rules().highestValue() > 6;
    double prior = larger ? PRIOR_OF_LARGER_SETS : PRIOR_OF_DOUBLE_SIX;
    double sharpness = seen.variant().teams() && !larger ? SHARPNESS_OF_PAIRS : 1;
    double trust = sharpness * worlds / (worlds + prior);
    int rivals = view.rules().sides() - 1;
    double win = StrictMath.pow(Math.min(share, 1) * rivals, trust);
    return win / (win + rivals * StrictMath.pow(Math.max(1 - share, 0), trust));
  }
}
