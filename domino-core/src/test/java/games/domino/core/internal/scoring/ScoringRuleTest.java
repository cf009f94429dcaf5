package games.domino.core.internal.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.AwardRule;
import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.ScoreReason;
import games.domino.core.internal.Access;
import games.domino.core.internal.options.Options;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.ScoringRule.AtEnd;
import games.domino.core.internal.scoring.ScoringRule.Reads;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoringRuleTest {
  private static final class SilentBonus implements AtEnd {
    @Override
    public ScoreReason reason(Result result) {
      return ScoreReason.PREMIO;
    }

    @Override
    public int apply(Result result, int side, int points) {
      return points + 1;
    }
  }

  @Test
  void aRuleThatSaysNothingLetsSearchAssumeNothing() {
    GameState state = GameState.deal(Rules.block(), 1);
    Position position = Access.get().position(state);
    AtEnd allPips = EndRule.award(AwardRule.ALL).get(0);
    Scoring known = new Scoring(List.of(), List.of(allPips), Options.DEFAULTS);
    Scoring silent = new Scoring(List.of(), List.of(allPips, new SilentBonus()), Options.DEFAULTS);

    assertThat(known.most(position, 0)).isEqualTo(position.held().pips());
    assertThat(Reads.values()).noneMatch(known::reads);
    assertThat(silent.most(position, 0)).isEqualTo(AtEnd.UNBOUNDED);
    assertThat(Reads.values()).allMatch(silent::reads);
  }
}
