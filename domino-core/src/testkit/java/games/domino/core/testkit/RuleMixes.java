package games.domino.core.testkit;

import games.domino.core.AwardRule;
import games.domino.core.BlockRule;
import games.domino.core.DrawRule;
import games.domino.core.LayoutRule;
import games.domino.core.LeadRule;
import games.domino.core.OpeningRule;
import games.domino.core.Rules;
import games.domino.core.TieRule;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/**
 * Builds playable rules from {@link Picks}. Any picks give valid rules and zeros give {@code draw},
 * so nothing is filtered out and each option shrinks on its own.
 */
final class RuleMixes {
  private static final int PICKS = 50;

  private RuleMixes() {}

  static Arbitrary<Rules> presetsOrMixes() {
    List<Rules> presets = Rules.presets();
    // Past the presets the index stands for a mix: three times in four.
    return Combinators.combine(Picks.below(4 * presets.size()), Picks.numbers(PICKS))
        .as(
            (index, numbers) ->
                index < presets.size() ? presets.get(index) : mix(new Picks(numbers)));
  }

  private static Rules mix(Picks pick) {
    return withMatch(withScoring(withTurns(table(pick), pick), pick), pick);
  }

  private static Rules table(Picks pick) {
    LayoutRule line = LayoutRule.LINE;
    LayoutRule layout = pick.oneOf(line, LayoutRule.TRAINS, LayoutRule.FOOT, line, line);
    boolean teams = pick.oneIn(3, true);
    int seats = pick.oneOf(2, 3, 4, 2, pick.between(5, 8));
    int players = teams ? 4 : seats;
    int set = pick.oneOf(6, 9, 12, 6);
    boolean noBlank = pick.oneIn(4, layout == line);
    boolean setsAside = noBlank || layout != line;
    int tiles = (set + 1) * (set + 2) / 2 - (setsAside ? 1 : 0);
    int most = tiles / players;
    int hand =
        Math.min(most, pick.oneOf(players == 2 ? 7 : 5, pick.between(2, 5), pick.between(2, most)));
    return Rules.draw().toBuilder()
        .layoutRule(layout)
        .players(players)
        .teams(teams)
        .highestValue(set)
        .noBlank(noBlank)
        .handSize(hand)
        .reserve(pick.oneOf(0, pick.between(0, tiles - players * hand)))
        .redeal(pick.oneOf(0, 0, (hand + 1) / 2 + pick.between(0, 1)) * (setsAside ? 0 : 1))
        .build();
  }

  private static Rules withTurns(Rules table, Picks pick) {
    boolean line = table.layoutRule() == LayoutRule.LINE;
    return table.toBuilder()
        .drawRule(pick.oneOf(DrawRule.UNTIL_PLAYABLE, DrawRule.NONE, DrawRule.ONE))
        .openingRule(pick.oneOf(OpeningRule.HIGHEST, OpeningRule.FREE, OpeningRule.LOWEST))
        .blockRule(
            pick.oneOf(BlockRule.SIDE, BlockRule.HAND, line ? BlockRule.BLOCKER : BlockRule.SIDE))
        .spinner(pick.oneIn(2, line))
        .toes(pick.oneOf(4, 6))
        .chain(pick.oneOf(false, true))
        .build();
  }

  private static Rules withScoring(Rules turns, Picks pick) {
    boolean line = turns.layoutRule() == LayoutRule.LINE;
    AwardRule award =
        pick.oneOf(
            AwardRule.OPPONENTS,
            AwardRule.DIFFERENCE,
            AwardRule.ALL,
            AwardRule.ONE,
            AwardRule.OWN,
            AwardRule.LOSERS,
            line ? AwardRule.FINISH : AwardRule.OWN,
            line ? AwardRule.OUT : AwardRule.LOSERS,
            line ? AwardRule.ONE : AwardRule.OWN,
            AwardRule.ALL);
    boolean penalties = award == AwardRule.OWN || award == AwardRule.LOSERS;
    boolean onePoint = award == AwardRule.ONE || award == AwardRule.OUT;
    boolean bonuses = line && !penalties && countsPips(award);
    boolean love = pick.oneIn(3, line && award == AwardRule.ONE);
    boolean fives = pick.oneIn(3, bonuses);
    return turns.toBuilder()
        .awardRule(award)
        .love(love)
        .fives(fives)
        .threes(pick.oneIn(2, line && !penalties && !fives && !love))
        .exact(pick.oneIn(2, onePoint && !love))
        .blank(pick.amountOneIn(3, true, 100))
        .entry(pick.amountOneIn(2, penalties, 20))
        .capicua(pick.amountOneIn(2, bonuses, 40))
        .chuchazo(pick.amountOneIn(2, bonuses, 40))
        .allPass(pick.amountOneIn(2, bonuses, 40))
        .firstPass(pick.amountOneIn(2, bonuses && turns.teams(), 40))
        .premios(pick.oneIn(3, bonuses))
        .build();
  }

  private static Rules withMatch(Rules round, Picks pick) {
    int highest = countsPips(round.awardRule()) ? 150 : round.threes() ? 30 : 6;
    int target = pick.oneOf(0, 1, 1) * pick.between(1, highest);
    // Under these rules many rounds may pass without a point, so a target alone is not enough.
    boolean slow = round.awardRule() == AwardRule.OUT || round.entry() > 0 || round.love();
    int limit = pick.between(1, 8);
    boolean limited = pick.oneIn(3, true) || (slow && target > 0);
    return round.toBuilder()
        .target(target)
        .rounds(limited ? limit : 0)
        .tieRule(pick.oneOf(TieRule.NOTHING, TieRule.DOUBLE))
        .leadRule(pick.oneOf(LeadRule.OPENING, LeadRule.ROTATE, LeadRule.WINNER))
        .playOut(pick.oneIn(3, !round.exact()))
        .build();
  }

  private static boolean countsPips(AwardRule award) {
    return award != AwardRule.FINISH && award != AwardRule.ONE && award != AwardRule.OUT;
  }

  /**
   * Makes choices from a list of numbers, one for each. Zeros make every first choice, and a choice
   * that is always asked in the same place shrinks on its own.
   */
  private static final class Picks {
    /** Divisible by every number up to 8, so that short lists of choices are picked evenly. */
    private static final int RANGE = 840;

    private final List<Integer> numbers;
    private int used;

    Picks(List<Integer> numbers) {
      this.numbers = numbers;
    }

    static Arbitrary<List<Integer>> numbers(int count) {
      return Combinators.combine(Collections.nCopies(count, below(RANGE))).as(List::copyOf);
    }

    /** Evenly spread, where jqwik would favour small numbers and the bounds. */
    static Arbitrary<Integer> below(int bound) {
      return Arbitraries.integers()
          .between(0, bound - 1)
          .withDistribution(RandomDistribution.uniform())
          .edgeCases(cases -> cases.includeOnly(0));
    }

    int between(int least, int most) {
      return least + numbers.get(used++) % (most - least + 1);
    }

    @SafeVarargs
    final <T> T oneOf(T... choices) {
      return choices[between(0, choices.length - 1)];
    }

    /** True one time in so many, where it is allowed. It uses up a number either way. */
    boolean oneIn(int times, boolean allowed) {
      return between(1, times) == times && allowed;
    }

    /** Like {@link #oneIn}, with a number from 1 for true and 0 for false. */
    int amountOneIn(int times, boolean allowed, int most) {
      int amount = between(1, most);
      return oneIn(times, allowed) ? amount : 0;
    }
  }
}
