package games.domino.core.play;

import static games.domino.core.Tables.arranged;
import static games.domino.core.Tables.round;
import static games.domino.core.Tables.words;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.GameState;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.Rules;
import games.domino.core.ScoreItem;
import games.domino.core.internal.text.Words;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each scoring rule, by the reasons that it gives. */
class BreakdownTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      block                       | 2-6 5-6R      | 2-5 / 3-4 | 2-5L | 0 pips 7
      block:capicua=25            | 2-6 5-6R      | 2-5 / 3-4 | 2-5L | 0 pips 7, 0 capicua 25
      block:capicua=25            | 2-6 5-6R      | 2-3 / 3-4 | 2-3L | 0 pips 7
      block:capicua=25            | 2-6 5-6R 2-5R | 2-2 / 3-4 | 2-2L | 0 pips 7
      block:chuchazo=100          | 0-6           | 0-0 / 3-4 | 0-0L | 0 pips 7, 0 chuchazo 100
      block:premios=true          | 0-6           | 0-0 / 3-4 | 0-0L | 0 pips 7, 0 premio 100
      block:fives=true,capicua=21 | 2-6 5-6R      | 2-5 / 3-4 | 2-5L | 0 fives 10, 0 pips 7, 0 rounding -2, 0 capicua 21
      block:award=finish          | 2-6 5-6R      | 2-3 / 3-4 | 2-3L | 0 out 1
      block:award=finish          | 2-6 5-6R      | 2-2 / 3-4 | 2-2L | 0 out-with-double 2
      block:award=finish          | 2-6 5-6R      | 2-5 / 3-4 | 2-5L | 0 out-on-both-ends 3
      block:award=finish          | 2-6 5-6R 2-5R | 2-2 / 3-4 | 2-2L | 0 out-with-double-on-both-ends 4
      block:award=out             | 2-6 5-6R      | 2-2 / 3-4 | 2-2L | 0 out 1
      block:award=out             | 6-6 | 0-1 / 3-4 | pass pass | ''
      block:award=one             | 6-6 | 0-1 / 3-4 | pass pass | 0 block 1
      block:award=difference      | 6-6 | 0-1 / 3-4 | pass pass | 0 pips 7, 0 own-pips -1
      block:award=own             | 6-6 | 0-1 / 3-4 | pass pass | 0 penalty 1, 1 penalty 7
      block:award=own             | 6-6 | 2-5 / 3-4 | pass pass | 0 penalty 7, 1 penalty 7
      block:award=losers          | 6-6 | 0-1 / 3-4 | pass pass | 1 penalty 7
      block:award=losers          | 6-6 | 2-5 / 3-4 | pass pass | ''
      block:award=losers,entry=7  | 6-6 | 0-1 / 3-4 | pass pass | 1 penalty 7
      block:award=losers,entry=8  | 6-6 | 0-1 / 3-4 | pass pass | 1 penalty 7, 1 entry -7
      block:blank=50              | 6-6 | 0-0 / 3-4 | pass pass | 1 pips 50
      block:threes=true           | 6-6 | 3-6 0-0 / 1-1 | 3-6L pass pass | 0 fives 3, 0 threes 5, 0 pips 2
      block:all-pass=25           | 6-6 | 1-6 1-2 / 3-4 | 1-6L pass 1-2L | 0 all-pass 25, 0 pips 7
      block:players=3,blocked=blocker | 6-6 | 1-6 4-5 / 2-3 / 0-2 | 1-6L pass pass pass | 1 pips 11
      block:players=3,blocked=blocker | 6-6 | 1-6 0-5 / 2-3 / 0-2 | 1-6L pass pass pass | 0 pips 7
      dominican | ''  | 1-2 0-0 / 3-4 5-5 / 2-6 4-4 / 3-3 3-5 | 1-2 pass 2-6R pass pass pass pass | 0 first-pass 50, 0 pips 39
      dominican | ''  | 2-2 0-0 / 3-4 5-5 / 2-6 4-4 / 3-3 3-5 | 2-2 pass 2-6R pass pass pass pass | 0 first-pass 25, 0 pips 39
      """)
  void aRoundsPointsComeWithTheirReasons(
      String spec, String line, String hands, String moves, String items) {
    GameState end = arranged(spec, line, hands).build().playAll(Move.parseAll(moves));

    assertThat(text(end.outcome().orElseThrow().breakdown())).isEqualTo(items);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      block:target=500,premios=true,tie=double | 3 |  0 | 0 | 4 | 3-6 / 3-4 | 3-6L | 0 pips 7, 0 premio 25, 0 doubling 96 | 128 0
      block:target=500,premios=true            | 4 |  0 | 0 | 1 | 3-6 / 3-4 | 3-6L | 0 pips 7                             | 7 0
      block:target=99,award=own,entry=13       | 1 |  0 | 5 | 1 | 0-1 / 3-4 | pass pass | 0 penalty 1, 0 entry -1, 1 penalty 7 | 0 12
      block:target=99,award=losers,entry=13,tie=double | 1 | 0 | 0 | 2 | 0-1 / 3-4 | pass pass | 1 penalty 7, 1 entry -7 | 0 0
      fives-and-threes | 1 | 52 | 0 | 1 | 3-6 / 3-4 | 3-6L | 0 fives 3, 0 threes 5, 0 out 1                            | 61 0
      fives-and-threes | 1 | 53 | 0 | 1 | 3-6 / 3-4 | 3-6L | 0 fives 3, 0 threes 5, 0 exact -8, 0 out 1, 0 exact -1    | 53 0
      fives-and-threes | 1 | 53 | 0 | 1 | 3-6 0-0 / 3-4 | 3-6L | 0 fives 3, 0 threes 5                                 | 61 0
      block:target=6,award=one,love=true | 5 | 0 | 5 | 1 | 3-6 / 3-4 | 3-6L | 0 out 1, 0 love -1 | 0 0
      block:target=6,award=one,love=true | 5 | 5 | 0 | 1 | 3-6 / 3-4 | 3-6L | 0 out 1            | 6 0
      block:target=99,all-pass=25 | 1 | 73 | 0 | 1 | 1-6 1-2 / 3-4 | 1-6L pass 1-2L | 0 all-pass 25, 0 pips 7 | 105 0
      block:target=99,all-pass=25 | 1 | 74 | 0 | 1 | 1-6 1-2 / 3-4 | 1-6L pass 1-2L | 0 pips 7                | 81 0
      """)
  void theMatchChangesWhatARoundIsWorth(
      String spec,
      int round,
      int ours,
      int theirs,
      int multiplier,
      String hands,
      String moves,
      String items,
      String totals) {
    MatchContext context =
        MatchContext.of(Rules.parse(spec))
            .withRound(round)
            .withScores(List.of(ours, theirs))
            .withMultiplier(multiplier);
    GameState end =
        arranged(spec, "6-6", hands).context(context).build().playAll(Move.parseAll(moves));

    assertThat(text(end.outcome().orElseThrow().breakdown())).isEqualTo(items);
    assertThat(words(end.view().scores())).isEqualTo(totals);
  }

  @Test
  void aMoveExplainsItsOwnPointsAndTheLineItsCount() {
    GameState state = round("fives-and-threes", "6-6 0-0 / 3-6 1-1", "6-6 3-6L");

    assertThat(state.history())
        .map(played -> text(played.breakdown()))
        .containsExactly("0 threes 4", "1 threes 5, 1 fives 3");
    assertThat(state.line().counts()).hasToString("{LEFT=3, RIGHT=12}");
    assertThat(state.previous().orElseThrow().line().counts()).hasToString("{LEFT=6, RIGHT=6}");
  }

  @Test
  void anOutcomeThatWasReadFromTextStillAddsUp() {
    Outcome outcome = Outcome.parse("out: seat 1 (side 1) wins 12; points 0 17; pips 12 0");

    assertThat(text(outcome.breakdown())).isEqualTo("1 unstated 17");
  }

  private static String text(List<ScoreItem> items) {
    return items.stream()
        .map(item -> item.side() + " " + Words.spell(item.reason()) + " " + item.points())
        .collect(joining(", "));
  }
}
