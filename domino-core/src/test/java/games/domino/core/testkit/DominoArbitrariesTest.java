package games.domino.core.testkit;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import games.domino.core.AwardRule;
import games.domino.core.BlockRule;
import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.LayoutRule;
import games.domino.core.Match;
import games.domino.core.MatchEnding;
import games.domino.core.OpeningRule;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.Shrinkable;

class DominoArbitrariesTest {
  @Example
  void tilesAndMovesCoverTheirWholeRange() {
    assertThat(DominoArbitraries.tiles(Rules.draw()).allValues().orElseThrow())
        .containsExactlyElementsOf(Rules.draw().tiles());
    assertThat(DominoArbitraries.tiles().allValues().orElseThrow().distinct()).hasSize(91);
    assertThat(DominoArbitraries.moves().allValues().orElseThrow().distinct())
        .hasSize(91 * (5 + 30) + 2);
  }

  @Example
  void rulesCoverEveryPresetAndEveryValueOfEveryOption() {
    List<Rules> rules = sample(DominoArbitraries.rules(), 2000);

    assertThat(rules).containsAll(Rules.presets());
    assertThat(
            rules.stream()
                .filter(each -> each.toString().startsWith("draw"))
                .flatMap(each -> each.options().entrySet().stream())
                .map(Object::toString)
                .collect(toSet()))
        .contains(
            """
            players=2 players=3 players=4 teams=false teams=true set=6 set=9 hand=2 hand=14 \
            draw=none draw=until-playable draw=one reserve=0 reserve=14 opening=highest \
            opening=free blocked=side blocked=hand award=opponents award=difference award=all \
            award=finish fives=false fives=true spinner=false spinner=true redeal=0 redeal=1 \
            target=0 target=1 tie=nothing tie=double lead=opening lead=rotate lead=winner\
            """
                .split(" ", -1));
  }

  @Example
  void rulesTurnOnEveryOptionOften() {
    List<Rules> rules = sample(DominoArbitraries.rules(), 2000);
    List<Rules> mixes = rules.stream().filter(each -> each.toString().startsWith("draw")).toList();

    assertThat(rules).containsAll(Rules.presets());
    // House rules are the user's to add.
    Maps.filterKeys(Rules.draw().options(), key -> !key.equals("house"))
        .forEach(
            (key, usual) ->
                assertThat(mixes)
                    .filteredOn(mix -> !mix.options().get(key).equals(usual))
                    .as(key)
                    .hasSizeGreaterThan(30));
    assertThat(mixes.stream().map(Rules::players).distinct()).hasSize(7);
    assertThat(mixes.stream().map(Rules::highestValue).distinct()).hasSize(3);
    assertThat(mixes).map(Rules::layoutRule).contains(LayoutRule.values());
    assertThat(mixes).map(Rules::awardRule).contains(AwardRule.values());
    assertThat(mixes).map(Rules::blockRule).contains(BlockRule.values());
    assertThat(mixes).map(Rules::openingRule).contains(OpeningRule.values());
  }

  @Example
  void mixesMakeShortMatchesThatEndInEveryWay() {
    List<Match> ends =
        sample(DominoArbitraries.rules(), 500).stream()
            .filter(rules -> !Rules.presets().contains(rules))
            .map(rules -> Games.atRandom(rules, Games.MOST_ROUNDS, Seeds.generator(1)))
            .toList();

    assertThat(ends)
        .allMatch(match -> match.rounds().size() < 100)
        .anyMatch(match -> match.rounds().size() > 1 && match.winningSide().isEmpty())
        .map(match -> match.outcome().orElseThrow().ending())
        .contains(MatchEnding.TARGET, MatchEnding.ROUNDS);
  }

  @Example
  void dealsDifferAndFitTheirRules() {
    Rules rules = Rules.parse("pernambucano:redeal=3");
    List<Deal> deals = sample(DominoArbitraries.deals(rules), 100);

    assertThat(deals)
        .doesNotHaveDuplicates()
        .allMatch(deal -> GameState.of(rules, deal).deal().equals(deal));
  }

  @Example
  void statesSpanTheWholeRound() {
    assertThat(sample(DominoArbitraries.states(Rules.draw()), 300))
        .allMatch(state -> state.rules().equals(Rules.draw()))
        .anyMatch(state -> state.moves().isEmpty())
        .anyMatch(state -> state.moves().size() > 20 && !state.isOver())
        .anyMatch(GameState::isOver);
    assertThat(sample(DominoArbitraries.finishedStates(), 50)).allMatch(GameState::isOver);
    assertThat(sample(DominoArbitraries.finishedStates(Rules.block()), 50))
        .allMatch(state -> state.isOver() && state.rules().equals(Rules.block()));
  }

  @Example
  void matchesSpanTheWholeGame() {
    assertThat(sample(DominoArbitraries.matches(Rules.parse("block:target=30")), 300))
        .anyMatch(match -> match.rounds().size() > 2)
        .anyMatch(match -> match.round().isOver() && !match.isOver())
        .anyMatch(Match::isOver);
  }

  @Example
  void dealsAndStatesReachWhatChanceSeldomDoes() {
    assertThat(sample(DominoArbitraries.deals(Rules.draw()), 300))
        .anyMatch(deal -> deal.hands().stream().anyMatch(hand -> RareBug.doubles(hand) == 7));
    assertThat(sample(DominoArbitraries.states(Rules.draw()), 500))
        .anyMatch(state -> state.hand(0).size() >= 19);
  }

  @Example
  void aValueStaysTheSameUnderFlatMap() {
    Arbitrary<GameState> shared = DominoArbitraries.states(Rules.draw());

    assertThat(
            Arbitraries.just(1).flatMap(one -> shared).generator(1).stream(new Random(1)).limit(20))
        .allMatch(state -> state.value().equals(state.value()));
  }

  @Example
  void noStepOfShrinkingMakesAGameLonger() {
    Arbitrary<Rules> rules =
        Arbitraries.of("draw", "block:target=30", "chicken-foot:set=6,hand=5,rounds=2")
            .map(Rules::parse);
    assertNeverLonger(DominoArbitraries.statesUnder(rules), state -> state.moves().size());
    assertNeverLonger(
        DominoArbitraries.finishedStatesUnder(rules),
        state -> state.isOver() ? state.moves().size() : Integer.MAX_VALUE);
    assertNeverLonger(DominoArbitraries.matchesUnder(rules), Games::moveCount);
  }

  private static <T> void assertNeverLonger(Arbitrary<T> games, ToIntFunction<T> moves) {
    List<Integer> savings = new ArrayList<>();
    for (Shrinkable<T> game : games.generator(1).stream(new Random(1)).limit(4).toList()) {
      int length = moves.applyAsInt(game.value());
      game.shrink().forEach(other -> savings.add(length - moves.applyAsInt(other.value())));
    }
    assertThat(savings).allMatch(saved -> saved >= 0).anyMatch(saved -> saved > 0);
  }

  private static <T> List<T> sample(Arbitrary<T> arbitrary, int size) {
    return arbitrary.generator(size).stream(new Random(1))
        .limit(size)
        .map(Shrinkable::value)
        .toList();
  }
}
