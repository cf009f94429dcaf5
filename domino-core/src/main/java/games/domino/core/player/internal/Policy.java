package games.domino.core.player.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import games.domino.core.internal.PackedPosition;
import games.domino.core.internal.Result;
import games.domino.core.internal.Symmetry;
import games.domino.core.internal.Variant;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.function.ToDoubleFunction;

/** A weight for each {@link Feature}, and the play that follows from them. It never changes. */
public final class Policy {
  /** How casual players play: points first if there are any, and then heavy tiles and doubles. */
  public static final Policy GREEDY =
      new Policy(
          feature ->
              switch (feature) {
                case PIPS, DOUBLE -> 1;
                case POINTS -> 2;
                default -> 0;
              });

  private static final ImmutableMap<Family, Policy> TUNED =
      Maps.toMap(
          EnumSet.allOf(Family.class), family -> new Policy(feature -> feature.weight(family)));

  private final double[] weights;

  public Policy(ToDoubleFunction<Feature> weights) {
    this.weights = Arrays.stream(Feature.values()).mapToDouble(weights).toArray();
  }

  /** The policy of {@code tracker}. */
  public static Policy tuned(Variant variant) {
    return requireNonNull(TUNED.get(Family.of(variant)));
  }

  @SuppressWarnings("EnumOrdinal") // The array is built from values(), and a map would be slow.
  public double weight(Feature feature) {
    return weights[feature.ordinal()];
  }

  /** The first best move of the seat on turn, which looks at no hand but its own. */
  public int choose(PackedPosition position, Clues clues) {
    int count = position.moveCount();
    int best = position.move(0);
    if (count == 1) {
      return best;
    }
    Outlook outlook = new Outlook(clues, position.turn(), position.mask(position.turn()));
    double bestScore = Double.NEGATIVE_INFINITY;
    for (int n = 0; n < count; n++) {
      int move = position.move(n);
      if (Symmetry.isCanonical(clues.variant(), position.ends(), move)) {
        double score = outlook.score(move, this);
        best = score > bestScore ? move : best;
        bestScore = score > bestScore ? score : bestScore;
      }
    }
    return best;
  }

  /**
   * Plays a round out, with this policy for one side and another for the rest.
   *
   * @param clues those of the position; they are updated as play goes on
   */
  public Result playOut(PackedPosition from, Clues clues, int side, Policy others) {
    PackedPosition position = from;
    while (!position.isOver()) {
      Policy policy = clues.variant().sideOf(position.turn()) == side ? this : others;
      int move = policy.choose(position, clues);
      clues.observe(position.turn(), move);
      position = position.play(move);
    }
    return Result.of(position);
  }
}
