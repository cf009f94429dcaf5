package games.domino.core.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Deal;
import games.domino.core.Rules;
import games.domino.core.house.ArbitraryRule;
import games.domino.core.player.Players;
import games.domino.core.testkit.Coverage.Situation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CoverageTest {
  @Test
  void countsTheGamesThatTheEngineWasGiven() {
    List<Long> mostDoubles = new ArrayList<>();
    EngineAdapter engine =
        (rules, deal) -> {
          mostDoubles.add(
              Deal.parse(deal).hands().stream().map(RareBug::doubles).reduce(0L, Math::max));
          return PlainEngine.with(EngineFault.NONE).start(rules, deal);
        };

    Coverage coverage = EngineContract.of(engine).withGames(300).checkWithCoverage(Rules.draw());

    int many = (int) mostDoubles.stream().filter(doubles -> doubles >= 5).count();
    assertThat(coverage.games()).isEqualTo(300);
    assertThat(coverage.situations())
        .allMatch(each -> each.randomGames() <= coverage.randomGames() / 100)
        .filteredOn(each -> each.toString().equals("doubles dealt to one hand: 5 to 7"))
        .map(Situation::games)
        .containsExactly(many);
    assertThat(coverage.toString())
        .containsPattern(many + " +\\d+  doubles dealt to one hand: 5 to 7\n")
        .contains("sides that tie a round: 2\n");
  }

  @Test
  void playersAndHouseRulesAreSteeredToo() {
    Rules rules = Rules.block();

    assertThat(
            List.of(
                PlayerContract.of(Players::random).checkWithCoverage(rules),
                HouseRuleContract.of(() -> new ArbitraryRule(1))
                    .withGames(100)
                    .checkWithCoverage(rules)))
        .allSatisfy(
            coverage ->
                assertThat(coverage.situations())
                    .filteredOn(each -> each.games() > 2 && each.randomGames() <= 2)
                    .hasSizeGreaterThan(3));
  }
}
