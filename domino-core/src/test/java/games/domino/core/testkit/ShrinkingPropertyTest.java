package games.domino.core.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.AnyGame;
import games.domino.core.GameState;
import games.domino.core.LayoutRule;
import games.domino.core.Match;
import games.domino.core.Rules;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import org.opentest4j.AssertionFailedError;

/** Each property here fails on purpose, to show what jqwik shrinks the failure to. */
class ShrinkingPropertyTest implements AnyGame {
  @Property(seed = "1")
  @PerProperty(ChecksTheShrunkSample.class)
  void aStateShrinksToTheShortestGameUnderTheSimplestRules(@ForAll("states") GameState state) {
    failIf(state.moves().size() >= 3, state.rules() + " " + state.moves().size(), "draw 3");
  }

  @Property(seed = "2")
  @PerProperty(ChecksTheShrunkSample.class)
  void aMatchShrinksToTheShortestGame(@ForAll("matches") Match match) {
    failIf(
        match.rounds().size() > 1,
        match.rounds().size() + " rounds, " + match.round().moves(),
        "2 rounds, []");
  }

  @Property(seed = "5")
  @PerProperty(ChecksTheShrunkSample.class)
  void aFinishedStateShrinksToTheShortestRound(@ForAll("finishedDraws") GameState state) {
    failIf(state.isOver(), state.moves().size() + " moves", "13 moves");
  }

  @Provide
  Arbitrary<GameState> finishedDraws() {
    return DominoArbitraries.finishedStates(Rules.draw());
  }

  @Property(seed = "3")
  @PerProperty(ChecksTheShrunkSample.class)
  void rulesShrinkToTheOptionsThatMatter(@ForAll("rules") Rules rules) {
    failIf(
        rules.players() == 3 && rules.spinner(), rules.toString(), "draw:players=3,spinner=true");
  }

  @Property(seed = "4")
  @PerProperty(ChecksTheShrunkSample.class)
  void aLayoutShrinksToTheOptionsThatMatter(@ForAll("rules") Rules rules) {
    failIf(
        rules.layoutRule() == LayoutRule.FOOT && rules.toes() == 6,
        rules.toString(),
        "draw:layout=foot,toes=6");
  }

  private static void failIf(boolean fails, String sample, String smallestSample) {
    if (fails) {
      throw new AssertionFailedError("fails on purpose", smallestSample, sample);
    }
  }

  static final class ChecksTheShrunkSample implements PerProperty.Lifecycle {
    @Override
    public void onSuccess() {
      throw new AssertionError("no generated value made the property fail");
    }

    @Override
    public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
      AssertionFailedError last = (AssertionFailedError) result.throwable().orElseThrow();
      assertThat(last.getActual().getValue()).isEqualTo(last.getExpected().getValue());
      return result.mapToSuccessful();
    }
  }
}
