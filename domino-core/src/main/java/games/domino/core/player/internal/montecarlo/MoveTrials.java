package games.domino.core.player.internal.montecarlo;

import static games.domino.core.player.internal.montecarlo.Playouts.BATCH;

import games.domino.core.PlayerView;
import games.domino.core.internal.Access;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.value.RoundValue;
import games.domino.core.player.internal.value.SureWins;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;

/** What playouts between equal sides have shown so far of each move, for hints and reviews. */
public final class MoveTrials {
  /** A match is as good as decided if every move leaves a side no more than this chance. */
  private static final double DECIDED = 0.02;

  private static final int SAMPLES_TO_TELL = 48;

  public final Playouts playouts;

  // By the move's number among the playouts.
  public final BitSet sure = new BitSet();
  public final MoveStats match;
  public final MoveStats round;
  public final MoveStats points;
  public final MoveStats margin;

  /** The moves that are still being tried. */
  public final BitSet open = new BitSet();

  private final PlayerView view;
  private final MatchOdds odds;
  private final List<Result> solved;

  /** Takes a view with a legal move, and one number from the generator. */
  public MoveTrials(PlayerView view, RandomGenerator random, Effort effort) {
    this.view = view;
    odds = new MatchOdds(view.rules());
    playouts = new Playouts(Access.get().observation(view), random, effort);
    int moves = playouts.moveCount();
    match = new MoveStats(moves);
    round = new MoveStats(moves);
    points = new MoveStats(moves);
    margin = new MoveStats(moves);
    open.set(0, moves);
    SureWins sureWins = new SureWins(playouts.seen, playouts.clues.offTable());
    open.stream().filter(n -> sureWins.includes(playouts.move(n))).forEach(sure::set);
    solved = playouts.solveEndgame();
  }

  /**
   * Whether the view is of a match that is not yet as good as decided. The samples that tell have a
   * fixed seed, so that a hint and a review always agree.
   */
  public boolean isMatchOpen() {
    if (playouts.seen.start().score().isSingleRound()) {
      return false;
    }
    Effort effort = new Effort(SAMPLES_TO_TELL, playouts::isStopped);
    MoveTrials few = new MoveTrials(view, new SplitMix64(0), effort);
    few.play(SAMPLES_TO_TELL);
    return !few.open.stream().allMatch(n -> few.match.mean(n) < DECIDED)
        && !few.open.stream().allMatch(n -> few.match.mean(n) > 1 - DECIDED);
  }

  /** Tries the open moves in so many more deals, or until a stop. */
  public void play(int samples) {
    for (int left = samples; left > 0 && !playouts.isStopped(); left -= BATCH) {
      playouts.playBatch(left, this::record);
    }
  }

  private void record(IntFunction<Result> playOut, double weight) {
    double[][] figures = new double[4][playouts.moveCount()];
    for (int n = open.nextSetBit(0); n >= 0; n = open.nextSetBit(n + 1)) {
      Result result = solved.isEmpty() ? playOut.apply(n) : solved.get(n);
      // A playout may stray from the run of moves that makes a win sure.
      figures[0][n] = sure.get(n) ? 1 : odds.chance(result, view.side());
      figures[1][n] = sure.get(n) ? 1 : RoundValue.round(result, view.side());
      figures[2][n] = result.points(view.side());
      figures[3][n] = margin(result::points);
    }
    match.add(open, figures[0], weight);
    round.add(open, figures[1], weight);
    points.add(open, figures[2], weight);
    margin.add(open, figures[3], weight);
  }

  /** The side's lead over the best other side, which under penalties has the fewest points. */
  public int margin(IntUnaryOperator pointsOfSide) {
    int sign = playouts.seen.variant().match().lowestWins() ? -1 : 1;
    int bestOther = Integer.MIN_VALUE;
    for (int other = 0; other < view.rules().sides(); other++) {
      if (other != view.side()) {
        bestOther = Math.max(bestOther, sign * pointsOfSide.applyAsInt(other));
      }
    }
    return sign * pointsOfSide.applyAsInt(view.side()) - bestOther;
  }
}
