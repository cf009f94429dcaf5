package games.domino.core.player;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.internal.Access;
import games.domino.core.internal.round.Observation;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.heuristic.MoveScorer;
import games.domino.core.player.internal.montecarlo.Effort;
import games.domino.core.player.internal.montecarlo.MoveStats;
import games.domino.core.player.internal.montecarlo.MoveTrials;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a hint for one view, or judges the move that was made from it. Both go by one measure: the
 * chance for the match while that is open, and else the chance for the round.
 */
final class MoveEstimator {
  /** No chance can have a larger standard error. */
  private static final double UNKNOWN_ERROR = 0.5;

  /** In standard errors: how far a hint may be out, and how far a verdict must be beyond doubt. */
  private static final double ERRORS = 2.5;

  /** However noisy a hint is, a move that may cost more than this is not called good. */
  private static final double MOST_COST_OF_GOOD = 0.04;

  /** A hint so seldom gives away this much of the round that such a move needs less proof. */
  private static final double GLARING = 0.12;

  /** To give away this much of the round is not excused because {@code expert} would do so. */
  private static final double BLUNDER = 0.18;

  /** A verdict is sought after each quarter of a hint's samples, and for four hints' worth. */
  private static final int STEPS = 4;

  // How many worlds the even share counts for, as fitted to games between trackers. With more tiles
  // hidden, a true chance is less often far from even.
  private static final double PRIOR_OF_DOUBLE_SIX = 6;
  private static final double PRIOR_OF_LARGER_SETS = 13;

  private final PlayerView view;
  private final Observation seen;
  private final RandomGenerator random;
  private final int samples;
  private final MoveTrials trials;
  private final boolean forMatch;

  /** Takes a view with a legal move. */
  MoveEstimator(PlayerView view, RandomGenerator random, Effort effort) {
    this.view = view;
    this.random = random;
    seen = Access.get().observation(view);
    samples = effort.samples();
    trials = new MoveTrials(view, random, effort);
    forMatch = trials.isMatchOpen();
  }

  /**
   * An estimate for each legal move, with sure wins first. If the search is stopped before its
   * first world, they come in the policy's order, each with an even share.
   */
  List<MoveEstimate> hint() {
    trials.play(samples);
    List<Move> moves = new ArrayList<>(view.legalMoves());
    if (!trials.round.wasTried(0) && moves.size() > 1) {
      Clues clues = Clues.of(seen);
      MoveScorer scorer = clues.scorer(seen);
      moves.sort(comparingDouble(move -> -scorer.score(Access.get().code(move), clues.weights())));
    }
    moves.sort(comparing(move -> !trials.sure.get(numberOf(move))));
    return moves.stream().map(this::estimate).sorted(bestFirst()).collect(toImmutableList());
  }

  private Comparator<MoveEstimate> bestFirst() {
    Comparator<MoveEstimate> byRound = comparingDouble(each -> -each.winChance());
    return forMatch
        ? MoveEstimate.BEST_FOR_MATCH.thenComparing(byRound)
        : byRound.thenComparing(MoveEstimate.BEST_FOR_MATCH);
  }

  /**
   * Compares a move with each other one, until that is shown to be better by more than a hint's
   * noise, or shown not to be. Null if it is stopped.
   */
  @Nullable ReviewedMove judge(Move move) {
    MoveStats stats = forMatch ? trials.match : trials.round;
    int played = numberOf(move);
    int perStep = (samples + STEPS - 1) / STEPS;
    int ofHint = Math.min(samples, Effort.usualSamples(view.rules()));
    for (int step = 1; ; step++) {
      trials.play(perStep);
      if (trials.playouts.isStopped()) {
        return null;
      }
      BitSet doubtful = new BitSet();
      boolean mistake = false;
      double lossOfRound = lossOfRound(played);
      for (int other : trials.open.stream().filter(n -> n != played).toArray()) {
        double cost = stats.mean(other) - stats.mean(played);
        double doubt = ERRORS * stats.errorOfGap(other, played, 1);
        double noise = ERRORS * stats.errorOfGap(other, played, ofHint / (double) (step * perStep));
        doubtful.set(other, cost + doubt > Math.min(noise, MOST_COST_OF_GOOD));
        // Every early look would be another chance to blame a sound move.
        mistake |= step >= STEPS && cost - doubt > (lossOfRound > GLARING ? noise / 2 : noise);
      }
      if (mistake || doubtful.isEmpty() || step == STEPS * STEPS) {
        MoveEstimate best = bestOpen(move);
        int top = numberOf(best.move());
        double error = top == played ? 0 : stats.errorOfGap(top, played, 1);
        boolean blamed = mistake && (lossOfRound > BLUNDER || !isExpertsChoice(played));
        return trials.playouts.isStopped()
            ? null
            : new ReviewedMove(
                view, estimate(move), best, error, blamed, doubtful.isEmpty(), forMatch);
      }
      doubtful.set(played);
      trials.open.and(doubtful);
    }
  }

  private double lossOfRound(int move) {
    IntStream all = IntStream.range(0, trials.playouts.moveCount());
    return all.mapToDouble(trials.round::mean).max().orElse(0) - trials.round.mean(move);
  }

  /** A move is not blamed for suiting the mixed opponents that {@code expert} plans for. */
  private boolean isExpertsChoice(int move) {
    Player expert = Players.expert(samples, trials.playouts::isStopped);
    return numberOf(expert.choose(view, random)) == move;
  }

  /** The best of the moves that are still being tried; of equals, the one that was played. */
  private MoveEstimate bestOpen(Move played) {
    List<MoveEstimate> estimates = new ArrayList<>(List.of(estimate(played)));
    view.legalMoves().stream()
        .filter(move -> trials.open.get(numberOf(move)))
        .forEach(move -> estimates.add(estimate(move)));
    return Collections.min(estimates, bestFirst());
  }

  private int numberOf(Move move) {
    return trials.playouts.numberOf(Access.get().code(move));
  }

  private MoveEstimate estimate(Move move) {
    int n = numberOf(move);
    boolean tried = trials.round.wasTried(n);
    double points = tried ? trials.points.mean(n) : seen.pointsInPlay(view.side());
    double margin = tried ? trials.margin.mean(n) : trials.margin(seen::pointsInPlay);
    if (trials.sure.get(n)) {
      return new MoveEstimate(move, 1, 1, 0, points, margin);
    }
    if (!tried) {
      double evenShare = 1.0 / view.rules().sides();
      return new MoveEstimate(move, evenShare, evenShare, UNKNOWN_ERROR, points, margin);
    }
    double round = calibrated(trials.round.mean(n), trials.round.worlds(n));
    double match = seen.start().score().isSingleRound() ? round : trials.match.mean(n);
    return new MoveEstimate(move, round, match, trials.match.error(n), points, margin);
  }

  /**
   * A share of wins far from even is more often luck upon a middling chance than the reverse. So
   * the odds are drawn toward an even share, the more so the fewer worlds they rest on.
   */
  private double calibrated(double share, double worlds) {
    double prior = view.rules().highestValue() > 6 ? PRIOR_OF_LARGER_SETS : PRIOR_OF_DOUBLE_SIX;
    double trust = worlds / (worlds + prior);
    int rivals = view.rules().sides() - 1;
    double win = StrictMath.pow(Math.min(share, 1) * rivals, trust);
    return win / (win + rivals * StrictMath.pow(Math.max(1 - share, 0), trust));
  }
}
