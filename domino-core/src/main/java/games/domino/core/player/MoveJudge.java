package games.domino.core.player;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.internal.montecarlo.Effort;
import games.domino.core.player.internal.montecarlo.MoveStats;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Judges the move that was made from one view, by the measure of a hint. */
final class MoveJudge extends MoveEstimator {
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

  /** {@code expert} samples, so one decision does not show all that it may well play. */
  private static final int OPINIONS = 3;

  private final boolean forMatch = isMatchOpen();
  private final RandomGenerator luck;

  MoveJudge(PlayerView view, RandomGenerator random, Effort effort) {
    super(view, random, effort);
    luck = random;
  }

  /**
   * Compares a move with each other one, until that is shown to be better by more than a hint's
   * noise, or shown not to be. Null if it is stopped.
   */
  @Nullable ReviewedMove judge(Move move) {
    int samples = effort.samples();
    MoveStats stats = forMatch ? match : round;
    int played = numberOf(move);
    int perStep = (samples + STEPS - 1) / STEPS;
    int ofHint = Math.min(samples, Effort.usualSamples(view.rules()));
    for (int step = 1; ; step++) {
      play(perStep);
      if (isStopped()) {
        return null;
      }
      BitSet doubtful = new BitSet();
      boolean mistake = false;
      double lossOfRound = lossOfRound(played);
      for (int other : open.stream().filter(n -> n != played).toArray()) {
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
        return isStopped()
            ? null
            : new ReviewedMove(
                view, estimate(move), best, error, blamed, doubtful.isEmpty(), forMatch);
      }
      doubtful.set(played);
      open.and(doubtful);
    }
  }

  private double lossOfRound(int move) {
    IntStream all = IntStream.range(0, moves.length);
    return all.mapToDouble(round::mean).max().orElse(0) - round.mean(move);
  }

  /** A move is not blamed for suiting the mixed opponents that {@code expert} plans for. */
  private boolean isExpertsChoice(int move) {
    Player expert = Players.expert(effort.samples(), this::isStopped);
    return IntStream.range(0, OPINIONS).anyMatch(n -> numberOf(expert.choose(view, luck)) == move);
  }

  /** The best of the moves that are still being tried; of equals, the one that was played. */
  private MoveEstimate bestOpen(Move played) {
    List<MoveEstimate> estimates = new ArrayList<>(List.of(estimate(played)));
    view.legalMoves().stream()
        .filter(move -> open.get(numberOf(move)))
        .forEach(move -> estimates.add(estimate(move)));
    return Collections.min(estimates, bestFirst(forMatch));
  }
}
