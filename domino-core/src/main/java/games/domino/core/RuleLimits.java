package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;

/** Refuses options that cannot be played, with the reason. */
final class RuleLimits {
  private static final int MAX_TARGET = 10_000;

  private RuleLimits() {}

  static void checkPlayers(int players) {
    checkArgument(players >= 2 && players <= 4, "players must be 2, 3 or 4, not %s", players);
  }

  /** Reads only the options, so that it can run before the rest of the rules is built. */
  static void check(Rules rules) {
    int players = rules.players();
    int set = rules.highestValue();
    int hand = rules.handSize();
    checkArgument(!rules.teams() || players == 4, "teams=true needs players=4, not %s", players);
    checkArgument(set == 6 || set == 9, "set must be 6 or 9, not %s", set);
    checkArgument(hand >= 2, "hand must be at least 2, not %s", hand);
    int tiles = (set + 1) * (set + 2) / 2;
    checkArgument(
        hand <= tiles / players,
        "%s hands of %s need more than the %s tiles of the set; hand can be at most %s",
        players,
        hand,
        tiles,
        tiles / players);
    int boneyard = tiles - players * hand;
    checkArgument(
        rules.reserve() >= 0 && rules.reserve() <= boneyard,
        "reserve must be from 0 to the %s tiles of the boneyard, not %s",
        boneyard,
        rules.reserve());
    int fewestDoubles = (hand + 1) / 2;
    checkArgument(
        rules.redeal() == 0 || rules.redeal() >= fewestDoubles,
        "redeal must be 0 or at least half of hand (%s), or dealing might never end; not %s",
        fewestDoubles,
        rules.redeal());
    checkArgument(
        !(rules.fives() && rules.awardRule() == AwardRule.FINISH),
        "award=finish cannot go with fives=true, which rounds awards to a multiple of 5");
    checkArgument(
        rules.target() >= 0 && rules.target() <= MAX_TARGET,
        "target must be from 0 to %s, not %s",
        MAX_TARGET,
        rules.target());
  }
}
