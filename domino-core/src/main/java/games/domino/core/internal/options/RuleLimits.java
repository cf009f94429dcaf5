package games.domino.core.internal.options;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.AwardRule;
import games.domino.core.BlockRule;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.text.Messages;
import java.util.Collections;
import java.util.List;

/** Refuses options that cannot be played together, with the reason. */
public record RuleLimits(Options options) {
  private static final List<Option<?>> BONUSES =
      List.of(Option.CAPICUA, Option.CHUCHAZO, Option.ALL_PASS, Option.FIRST_PASS, Option.PREMIOS);

  public void check() {
    AwardRule award = options.get(Option.AWARD);
    checkLayout(award);
    checkDeal();
    checkScoring(award);
    checkMatch(award);
    checkHouseRules();
  }

  /** Refuses a name that a spec could not hold. */
  public static void checkHouseName(String name) {
    checkArgument(
        name.matches("[a-z0-9-]+") && !name.equals(Option.HOUSE.usual()),
        "a house rule's name is made of a-z, 0-9 and hyphens, and is not 'none'; not %s",
        Messages.quote(name));
  }

  private void checkLayout(AwardRule award) {
    if (!options.isOn(Option.LAYOUT)) {
      return;
    }
    String why = "which has no line";
    refuse(Option.LAYOUT, why, List.of(Option.FIVES, Option.THREES, Option.SPINNER));
    refuse(Option.LAYOUT, why, BONUSES);
    refuse(Option.LAYOUT, "which sets its engine aside", List.of(Option.NO_BLANK));
    refuse(Option.LAYOUT, why, List.of(Option.LOVE));
    if (award == AwardRule.FINISH || award == AwardRule.OUT) {
      refuse(Option.LAYOUT, why, List.of(Option.AWARD));
    }
    if (options.get(Option.BLOCKED) == BlockRule.BLOCKER) {
      refuse(Option.LAYOUT, why, List.of(Option.BLOCKED));
    }
  }

  private void checkDeal() {
    int players = options.get(Option.PLAYERS);
    int hand = options.get(Option.HAND);
    checkArgument(
        !options.isOn(Option.TEAMS) || players == 4, "teams=true needs players=4, not %s", players);
    boolean setsAside = options.isOn(Option.LAYOUT) || options.isOn(Option.NO_BLANK);
    int tiles = TileSet.upTo(options.get(Option.SET)).size() - (setsAside ? 1 : 0);
    checkArgument(
        hand <= tiles / players,
        "%s hands of %s need more than the %s tiles of the set%s; hand can be at most %s",
        players,
        hand,
        tiles,
        setsAside ? " that are not set aside" : "",
        tiles / players);
    int boneyard = tiles - players * hand;
    checkArgument(
        options.get(Option.RESERVE) <= boneyard,
        "reserve must be from 0 to the %s tiles of the boneyard, not %s",
        boneyard,
        options.get(Option.RESERVE));
    int redeal = options.get(Option.REDEAL);
    int fewestDoubles = (hand + 1) / 2;
    checkArgument(
        redeal == 0 || redeal >= fewestDoubles,
        "redeal must be 0 or at least half of hand (%s), or dealing might never end; not %s",
        fewestDoubles,
        redeal);
    if (setsAside) {
      Option<?> cause = options.isOn(Option.LAYOUT) ? Option.LAYOUT : Option.NO_BLANK;
      refuse(cause, "which sets a double aside", List.of(Option.REDEAL));
    }
  }

  private void checkScoring(AwardRule award) {
    refuse(Option.FIVES, "which counts the ends in another way", List.of(Option.THREES));
    if (award == AwardRule.FINISH || award == AwardRule.ONE || award == AwardRule.OUT) {
      refuse(Option.FIVES, "which rounds awards to a multiple of 5", List.of(Option.AWARD));
      refuse(Option.AWARD, "which does not count pips", BONUSES);
    }
    if (award.isPenalty()) {
      String why = "under which points are penalties";
      refuse(Option.AWARD, why, List.of(Option.FIVES, Option.THREES));
      refuse(Option.AWARD, why, BONUSES);
    }
    require(Option.FIRST_PASS, options.isOn(Option.TEAMS), "teams=true", Option.TEAMS);
  }

  private void checkMatch(AwardRule award) {
    boolean onePoint = award == AwardRule.ONE || award == AwardRule.OUT;
    require(Option.EXACT, onePoint, "award=one or award=out", Option.AWARD);
    require(Option.LOVE, award == AwardRule.ONE, "award=one", Option.AWARD);
    require(Option.LOVE, options.get(Option.TARGET) <= 6, "a target of at most 6", Option.TARGET);
    refuse(Option.LOVE, "which counts rounds won", List.of(Option.THREES, Option.EXACT));
    refuse(Option.EXACT, "under which no total passes the target", List.of(Option.PLAY_OUT));
  }

  private void checkHouseRules() {
    List<String> names = options.houseNames();
    for (String name : names) {
      checkHouseName(name);
      checkArgument(Collections.frequency(names, name) == 1, "house rule '%s' is repeated", name);
    }
    refuse(Option.HOUSE, "which may change any total", List.of(Option.EXACT, Option.LOVE));
  }

  /** Refuses the first of the others that is on, if the cause is. */
  private void refuse(Option<?> cause, String why, List<Option<?>> others) {
    for (Option<?> other : others) {
      if (options.isOn(cause) && options.isOn(other)) {
        throw new IllegalArgumentException(
            setting(other) + " cannot go with " + setting(cause) + ", " + why);
      }
    }
  }

  private void require(Option<?> option, boolean met, String needs, Option<?> other) {
    if (options.isOn(option) && !met) {
      throw new IllegalArgumentException(
          setting(option) + " needs " + needs + ", not " + setting(other));
    }
  }

  private String setting(Option<?> option) {
    return option.key() + "=" + options.spell(option);
  }
}
