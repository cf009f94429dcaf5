package games.domino.core.testkit;

import games.domino.core.AwardRule;
import games.domino.core.BlockRule;
import games.domino.core.DrawRule;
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
 * Builds playable rules from a list of numbers, one for each choice. Every list gives valid rules
 * and zeros give {@code draw}, so nothing is filtered out and each option shrinks on its own.
 */
final class RuleMixes {
  private static final List<Rules> PRESETS = Rules.presets();
  private static final int CHOICES = 21;

  private final List<Integer> numbers;
  private int used;

  private RuleMixes(List<Integer> numbers) {
    this.numbers = numbers;
  }

  static Arbitrary<Rules> arbitrary() {
    // Past the presets the index stands for a mix: three times in four.
    Arbitrary<Integer> indexes = below(4 * PRESETS.size());
    Arbitrary<List<Integer>> numbers =
        Combinators.combine(Collections.nCopies(CHOICES, below(840))).as(List::copyOf);
    return Combinators.combine(indexes, numbers)
        .as((index, mix) -> index < PRESETS.size() ? PRESETS.get(index) : new RuleMixes(mix).mix());
  }

  /** Evenly spread, where jqwik would favour small numbers and the bounds. */
  static Arbitrary<Integer> below(int bound) {
    return Arbitraries.integers()
        .between(0, bound - 1)
        .withDistribution(RandomDistribution.uniform())
        .edgeCases(cases -> cases.includeOnly(0));
  }

  private Rules mix() {
    int players = between(2, 4);
    Rules table = Rules.draw().toBuilder().players(players).highestValue(oneOf(6, 9)).build();
    int tiles = table.tiles().size();
    int hand = oneOf(table.handSize(), between(2, 5), between(2, tiles / players));
    AwardRule award =
        oneOf(AwardRule.OPPONENTS, AwardRule.DIFFERENCE, AwardRule.ALL, AwardRule.FINISH);
    boolean finish = award == AwardRule.FINISH;
    return table.toBuilder()
        .teams(oneOf(false, players == 4))
        .handSize(hand)
        .drawRule(oneOf(DrawRule.UNTIL_PLAYABLE, DrawRule.NONE, DrawRule.ONE))
        .reserve(oneOf(0, between(0, tiles - players * hand)))
        .openingRule(oneOf(OpeningRule.HIGHEST, OpeningRule.FREE))
        .blockRule(oneOf(BlockRule.SIDE, BlockRule.HAND))
        .awardRule(award)
        .fives(oneOf(false, !finish))
        .spinner(oneOf(false, true))
        .redeal(oneOf(0, 0, (hand + 1) / 2 + between(0, 1)))
        .target(oneOf(0, between(1, finish ? 8 : 120)))
        .tieRule(oneOf(TieRule.values()))
        .leadRule(oneOf(LeadRule.values()))
        .build();
  }

  private int between(int least, int most) {
    return least + numbers.get(used++) % (most - least + 1);
  }

  @SafeVarargs
  private <T> T oneOf(T... choices) {
    return choices[between(0, choices.length - 1)];
  }
}
