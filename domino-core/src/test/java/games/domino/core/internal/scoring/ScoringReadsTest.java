package games.domino.core.internal.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.house.Hooks;
import games.domino.core.internal.Access;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.Scoring.Reads;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScoringReadsTest {
  @Test
  void aHouseRuleLetsSearchAssumeNothing() {
    Rules plain = Rules.parse("block:award=all");
    Rules house = plain.toBuilder().houseRule(Hooks.afterMove((table, points) -> {})).build();
    Position known = Access.get().position(GameState.deal(plain, 1));
    Position unknown = Access.get().position(GameState.deal(house, 1));

    assertThat(scoring(plain).most(known, 0)).isEqualTo(known.held().pips());
    assertThat(Reads.values()).noneMatch(scoring(plain)::reads);
    assertThat(scoring(house).most(unknown, 0)).isEqualTo(Scoring.UNBOUNDED);
    assertThat(Reads.values()).allMatch(scoring(house)::reads);
  }

  @Test
  void aBuiltInRuleReadsOnlyWhatItNeeds() {
    assertThat(reads("all-fives")).containsExactly(Reads.SHAPE_OF_LINE);
    assertThat(reads("fives-and-threes")).containsExactly(Reads.SHAPE_OF_LINE);
    assertThat(reads("block:blocked=blocker")).containsExactly(Reads.LAST_PLACER);
    assertThat(reads("block:all-pass=25")).containsExactly(Reads.LAST_PLACER);
    assertThat(reads("partnership:first-pass=25")).containsExactly(Reads.OPENING);
  }

  private static Stream<Reads> reads(String spec) {
    return Stream.of(Reads.values()).filter(scoring(Rules.parse(spec))::reads);
  }

  private static Scoring scoring(Rules rules) {
    return Access.get().variant(rules).scoring();
  }
}
