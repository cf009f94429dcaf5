package games.domino.core.play;

import static games.domino.core.Tables.finishRound;
import static games.domino.core.Tables.legal;
import static games.domino.core.Tables.match;
import static games.domino.core.Tables.next;
import static games.domino.core.Tables.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import games.domino.core.Deal;
import games.domino.core.Ending;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.MatchContext;
import games.domino.core.OpeningRule;
import games.domino.core.Rules;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchTest {
  /** Seat 0 opens and seat 1 goes out for 9 points. */
  private static final String WIN = "6-6 4-5 0-0 / 1-6 1-2 2-3";

  private static final String WIN_MOVES = "6-6 1-6L pass 1-2L pass 2-3L";

  /** Seat 1 opens, and the block is tied. */
  private static final String TIE = "0-1 0-2 1-1 / 6-6 1-4 0-0";

  private static final String TIE_MOVES = "6-6 pass pass";

  @Test
  void waitsBetweenRoundsAndEndsWhenASideReachesTheTarget() {
    Match first = match("block:target=18", WIN, WIN_MOVES);
    assertThat(first.isOver()).isFalse();
    assertThat(first.winningSide()).isEmpty();

    Match second = next(first, WIN, WIN_MOVES);
    assertThat(second.isOver()).isTrue();
    assertThat(second.winningSide()).hasValue(1);
    assertThat(List.of(second.score(0), second.score(1))).containsExactly(0, 18);
    assertThat(second.rounds()).containsExactly(first.round(), second.round());

    assertThat(next(match("block:target=19", WIN, WIN_MOVES), WIN, WIN_MOVES).isOver()).isFalse();
  }

  @Test
  void withoutATargetOneRoundIsTheGameEvenIfItIsTied() {
    Match match = match("block", TIE, TIE_MOVES);

    assertThat(match.isOver()).isTrue();
    assertThat(match.winningSide()).isEmpty();
  }

  @Test
  void nothingIsLeftOnTheTableFromTheRoundBefore() {
    Match first =
        match("all-fives:draw=none", "5-5 2-5 3-5 / 0-5 4-6 6-6", "5-5 0-5L 2-5R pass 3-5U");
    Match second = next(first, "1-2 1-3 1-4 / 2-2 2-3 2-4", "");

    assertThat(second.view().line().ends()).isEmpty();
    assertThat(second.view().history()).isEmpty();
    assertThat(play(second, "1-2 2-3R").view().line().ends()).hasToString("{LEFT=1, RIGHT=3}");
  }

  @Test
  void playersSeeTheScoreAndTheTarget() {
    Match match = next(match("block:target=50,lead=winner", WIN, WIN_MOVES), WIN, "");
    MatchContext context = match.view(0).context();

    assertThat(List.of(context.round(), context.target(), context.multiplier()))
        .containsExactly(1, 50, 1);
    assertThat(context.scores()).isEqualTo(match.view(0).scores()).containsExactly(0, 9);
    assertThat(context.freeOpener()).hasValue(1);
    assertThat(match.rounds().get(0).context().freeOpener()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      lead=opening              | won  | 2 | 6-6
      lead=opening,opening=free | won  | 0 | 0-1 0-2
      lead=rotate               | won  | 1 | 0-3 0-4
      lead=rotate               | tied | 2 | 0-5 6-6
      lead=winner               | won  | 2 | 0-5 6-6
      lead=winner               | tied | 1 | 0-3 0-4
      """)
  void theLeadRuleDecidesWhoOpensTheNextRound(
      String options, String result, int leader, String openings) {
    // Seat 0 opens the round that seat 2 wins, and seat 1 the one that is tied.
    String tiles =
        result.equals("won") ? "6-6 5-5 / 4-4 4-5 / 0-0 0-1" : "0-2 1-1 / 6-6 0-4 / 4-4 4-5";
    Match first = match("block:players=3,target=100," + options, tiles, "6-6 pass pass pass");
    Match second = next(first, "0-1 0-2 / 0-3 0-4 / 0-5 6-6", "");

    assertThat(second.turn()).isEqualTo(leader);
    assertThat(legal(second.round())).isEqualTo(openings);
    assertThat(second.view().openingRule() == OpeningRule.HIGHEST)
        .isEqualTo(options.equals("lead=opening"));
  }

  @Test
  void theLeadRotatesRoundTheTable() {
    Match match = Match.start(Rules.parse("partnership:opening=free,target=1000"), 1);
    for (int round = 0; round < 5; round++) {
      match = finishRound(match).nextRound();
    }

    assertThat(match.rounds()).map(GameState::leader).containsExactly(0, 1, 2, 3, 0, 1);
  }

  @ParameterizedTest
  @CsvSource({
    "nothing, 2, 9",
    "double, 1, 18",
    "double, 2, 36",
    "double, 10, 9216",
    "double, 12, 9216"
  })
  void tiesInARowDoubleTheNextAwardAndOnlyThatOne(String rule, int ties, int award) {
    Match match = match("block:target=10000,tie=" + rule, TIE, TIE_MOVES);
    for (int tie = 1; tie < ties; tie++) {
      match = next(match, TIE, TIE_MOVES);
    }
    match = next(match, WIN, WIN_MOVES);

    assertThat(match.score(1)).isEqualTo(award);
    assertThat(match.view().context().multiplier()).isEqualTo(award / 9);
    assertThat(GameState.parse(match.round().toString())).isEqualTo(match.round());
    assertThat(next(match, WIN, WIN_MOVES).score(1)).isEqualTo(award + 9);
  }

  @Test
  void anAwardIsRoundedBeforeItIsDoubledAndPointsInPlayAreNotDoubled() {
    Match tied = match("block:target=100,tie=double,fives=true", TIE, TIE_MOVES);

    assertThat(
            next(tied, "5-5 0-1 0-2 / 0-5 3-4 0-6", "5-5 0-5L 0-1L pass pass")
                .round()
                .outcome()
                .orElseThrow())
        .hasToString("blocked: seat 0 (side 0) wins 30; points 40 10; pips 2 13");
  }

  @Test
  void pointsInPlayEndTheMatchInMidRound() {
    Match first = match("all-fives:target=20", "1-2 3-4 / 2-3 0-3", "1-2 2-3R 3-4R");
    Match match = next(first, "5-5 0-1 / 0-5 0-2", "5-5");

    assertThat(match.winningSide()).hasValue(0);
    assertThat(match.round().legalMoves()).isEmpty();
    assertThat(match.round().outcome().orElseThrow())
        .hasToString("target: seat 0 (side 0) wins 0; points 10 0; pips 1 7");
    assertThat(match.score(0)).isEqualTo(20);
  }

  @Test
  void aLastTileThatReachesTheTargetInPlayEarnsNoAward() {
    Match match = match("all-fives:target=5", "1-2 3-4 / 2-3 6-6", "1-2 2-3R 3-4R");

    assertThat(match.round().outcome().orElseThrow().ending()).isEqualTo(Ending.TARGET);
    assertThat(match.score(0)).isEqualTo(5);
  }

  @Test
  void undoCrossesFromOneRoundBackIntoTheLast() {
    Match first = match("block:target=50", WIN, WIN_MOVES);
    Match second = next(first, WIN, "");

    assertThat(play(second, "6-6").previous()).contains(second);
    assertThat(second.previous()).contains(first);
    assertThat(match("block:target=50", WIN, "").previous()).isEmpty();
  }

  @Test
  void aSeededMatchMayTakeOneDealFromOutsideAndGoOnFromItsSeed() {
    Match first = finishRound(Match.start(Rules.parse("block:target=1000"), 7));
    Match given = first.nextRound(Deal.shuffle(first.rules(), 8));

    assertThat(given.seed()).hasValue(7);
    assertThat(Match.parse(given.toString())).isEqualTo(given);
    assertThat(finishRound(given).nextRound().round().deal())
        .isEqualTo(finishRound(first.nextRound()).nextRound().round().deal());
  }

  @Test
  void withoutASeedEveryDealIsNew() {
    Rules rules = Rules.parse("block:target=50");
    Match between = match("block:target=50", WIN, WIN_MOVES);

    assertThat(Match.start(rules).seed()).isEmpty();
    assertThat(Stream.generate(() -> Match.start(rules).round().deal()).limit(20))
        .doesNotHaveDuplicates();
    assertThat(Stream.generate(() -> GameState.deal(rules).deal()).limit(20))
        .doesNotHaveDuplicates();
    assertThat(Stream.generate(() -> between.nextRound().round().deal()).limit(20))
        .doesNotHaveDuplicates();
    assertThat(between.nextRound().seed()).isEmpty();
  }

  @Test
  void refusesToDealAtTheWrongTime() {
    Match between = match("block:target=50", WIN, WIN_MOVES);

    assertThatIllegalStateException()
        .isThrownBy(() -> next(match("block:target=50", WIN, "6-6"), WIN, ""))
        .withMessage("the round is not over yet");
    assertThatIllegalStateException()
        .isThrownBy(() -> next(match("block:target=9", WIN, WIN_MOVES), WIN, ""))
        .withMessage("the match is over");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> between.nextRound(Deal.shuffle(Rules.block(), 1)))
        .withMessageContaining("needs 2 hands of 3");
  }
}
