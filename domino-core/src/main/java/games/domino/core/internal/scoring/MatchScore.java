package games.domino.core.internal.scoring;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;

/**
 * How a match stands as a round begins.
 *
 * @param round the number of earlier rounds
 * @param target the total that ends the match, or 0 for none
 * @param rounds how many rounds end the match, or 0 for no limit
 * @param scores each side's points from earlier rounds
 * @param opener the seat that opens with any tile, or {@link #BY_OPENING_RULE}
 * @param multiplier the factor on this round's award
 */
@Immutable
public record MatchScore(
    int round, int target, int rounds, ImmutableList<Integer> scores, int opener, int multiplier) {
  public static final int BY_OPENING_RULE = -1;

  /** Whether this round is the whole game. */
  public boolean isSingleRound() {
    return target == 0 && rounds == 0;
  }

  /** Whether these points from the round bring a side to the target. */
  public boolean reachesTarget(int side, int roundPoints) {
    return target > 0 && scores.get(side) + roundPoints >= target;
  }

  /** How far these points from the round leave a side from the target, if there is one. */
  public int needs(int side, int roundPoints) {
    return target == 0 ? Integer.MAX_VALUE : target - scores.get(side) - roundPoints;
  }

  public MatchScore withOpener(int seat) {
    return new MatchScore(round, target, rounds, scores, seat, multiplier);
  }

  /** The same, but with nothing to end the round early or to cap its points. */
  public MatchScore withoutTarget() {
    return new MatchScore(round, 0, rounds, scores, opener, multiplier);
  }
}
