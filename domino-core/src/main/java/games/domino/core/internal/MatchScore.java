package games.domino.core.internal;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.Variant.Lead;
import java.util.Collections;

/**
 * How a match stands as a round begins.
 *
 * @param round the number of earlier rounds
 * @param target the points that win, or 0 if this round is the whole game
 * @param scores each side's points from earlier rounds
 * @param opener the seat that opens with any tile, or {@link #BY_OPENING_RULE}
 * @param multiplier the factor on this round's award
 */
@Immutable
public record MatchScore(
    int round, int target, ImmutableList<Integer> scores, int opener, int multiplier) {
  public static final int BY_OPENING_RULE = -1;
  public static final int MAX_MULTIPLIER = 1024;

  public static MatchScore first(Variant variant, int target) {
    ImmutableList<Integer> zeros = ImmutableList.copyOf(Collections.nCopies(variant.sides(), 0));
    return new MatchScore(0, target, zeros, BY_OPENING_RULE, 1);
  }

  /** The standing for the round after a finished one. */
  public static MatchScore after(Position end) {
    Setup setup = end.setup();
    Variant variant = setup.variant();
    MatchScore before = setup.standing();
    Result result = Result.of(end);
    ImmutableList.Builder<Integer> scores = ImmutableList.builder();
    for (int side = 0; side < variant.sides(); side++) {
      scores.add(before.scores.get(side) + result.points(side));
    }
    int opener =
        switch (variant.lead()) {
          case OPENING -> BY_OPENING_RULE;
          case ROTATE -> variant.seatAfter(setup.opener());
          case WINNER -> result.isTie() ? setup.opener() : result.winningSeat();
        };
    int multiplier =
        variant.tiesDouble() && result.isTie()
            ? Math.min(2 * before.multiplier, MAX_MULTIPLIER)
            : 1;
    return new MatchScore(before.round + 1, before.target, scores.build(), opener, multiplier);
  }

  /** Whether a round on its own, or a round of a match to this target, could begin so. */
  public boolean isPossible(Variant variant, int matchTarget) {
    if (round == 0) {
      return equals(first(variant, 0)) || equals(first(variant, matchTarget));
    }
    return target == matchTarget
        && scores.size() == variant.sides()
        && Collections.max(scores) < target
        && opener < variant.players()
        && (opener == BY_OPENING_RULE) == (variant.lead() == Lead.OPENING)
        && Integer.bitCount(multiplier) == 1
        && multiplier <= (variant.tiesDouble() ? MAX_MULTIPLIER : 1);
  }

  /** Whether a side wins the match with these points from the round. */
  public boolean reachesTarget(int side, int roundPoints) {
    return target > 0 && scores.get(side) + roundPoints >= target;
  }
}
