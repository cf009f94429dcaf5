package games.domino.core.player.internal.heuristic;

import com.google.common.collect.ImmutableList;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Variant;

/** The kinds of rules that call for weights of their own. */
public enum RuleFamily {
  DRAW(Sight.LINE),
  BLOCK(Sight.LINE),
  TEAMS(Sight.LINE),
  FIVES(Sight.LINE),
  THREES(Sight.REWARDS),
  /** Three or four sides. */
  CROWD_DRAW(Sight.REWARDS),
  CROWD_BLOCK(Sight.REWARDS),
  BONUS(Sight.REWARDS),
  TEAM_BONUS(Sight.REWARDS),
  PENALTY(Sight.REWARDS),
  TEAM_PENALTY(Sight.REWARDS),
  /** A line of double-twelve, or of five seats or more. */
  LONG_LINE(Sight.GENERAL),
  FOOT(Sight.GENERAL),
  TRAINS(Sight.GENERAL);

  /** What is worth measuring. The plain games spare their playouts the cost of the rewards. */
  private enum Sight {
    LINE,
    REWARDS,
    GENERAL
  }

  private final Sight sight;

  RuleFamily(Sight sight) {
    this.sight = sight;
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

  static boolean countsEnds(Variant variant) {
    return variant.get(Option.FIVES) || variant.get(Option.THREES);
  }

  /** Whether something other than pips and the count of the ends earns points. */
  static boolean hasBonus(Variant variant) {
    int forPasses = variant.get(Option.ALL_PASS) + variant.get(Option.FIRST_PASS);
    int forGoingOut = variant.get(Option.CAPICUA) + variant.get(Option.CHUCHAZO);
    return forPasses + forGoingOut + variant.get(Option.BLANK) > 0;
  }

  public ImmutableList<Feature> features() {
    return ImmutableList.copyOf(
        sight == Sight.GENERAL ? GeneralFeature.values() : LineFeature.values());
  }

  boolean weighsRewards() {
    return sight == Sight.REWARDS;
  }
}
