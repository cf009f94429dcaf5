package games.domino.core.player.internal.heuristic;

import com.google.common.collect.ImmutableList;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Variant;

/** The kinds of rules that call for weights of their own, each with its column in the features. */
@SuppressWarnings("ImmutableEnumChecker") // Features and weights never change.
public enum RuleFamily {
  DRAW(0),
  BLOCK(1),
  TEAMS(2),
  FIVES(3),
  THREES(4),
  /** Three or four sides. */
  CROWD_DRAW(5),
  CROWD_BLOCK(6),
  BONUS(7),
  TEAM_BONUS(8),
  PENALTY(9),
  TEAM_PENALTY(10),
  /** A line of double-twelve, or of five seats or more. */
  LONG_LINE(GeneralFeature.values(), 0),
  FOOT(GeneralFeature.values(), 1),
  TRAINS(GeneralFeature.values(), 2);

  public final ImmutableList<Feature> features;

  /** Those by which {@code tracker} scores moves. */
  public final Weights weights;

  RuleFamily(int column) {
    this(LineFeature.values(), column);
  }

  RuleFamily(Feature[] features, int column) {
    this.features = ImmutableList.copyOf(features);
    weights = new Weights(this.features, feature -> feature.tuned(column));
  }

  public static RuleFamily of(Variant variant) {
    if (!variant.isPacked()) {
      return switch (variant.layoutRule()) {
        case LINE -> LONG_LINE;
        case FOOT -> FOOT;
        case TRAINS -> TRAINS;
      };
    }
    if (countsEnds(variant)) {
      return variant.get(Option.THREES) ? THREES : FIVES;
    }
    if (variant.match().lowestWins()) {
      return variant.teams() ? TEAM_PENALTY : PENALTY;
    }
    if (hasBonus(variant)) {
      return variant.teams() ? TEAM_BONUS : BONUS;
    }
    if (variant.teams()) {
      return TEAMS;
    }
    int boneyard = variant.tiles().size() - variant.players() * variant.handSize();
    if (variant.drawable(boneyard) > 0) {
      return variant.sides() > 2 ? CROWD_DRAW : DRAW;
    }
    return variant.sides() > 2 ? CROWD_BLOCK : BLOCK;
  }

  public static boolean countsEnds(Variant variant) {
    return variant.get(Option.FIVES) || variant.get(Option.THREES);
  }

  /** Whether something other than pips and the count of the ends earns points. */
  static boolean hasBonus(Variant variant) {
    int forPasses = variant.get(Option.ALL_PASS) + variant.get(Option.FIRST_PASS);
    int forGoingOut = variant.get(Option.CAPICUA) + variant.get(Option.CHUCHAZO);
    return forPasses + forGoingOut + variant.get(Option.BLANK) > 0;
  }

  /** Whether it needs only a {@link LineScorer}, which spares playouts the cost of the rewards. */
  boolean isPlain() {
    return this == DRAW || this == BLOCK || this == TEAMS || this == FIVES;
  }
}
