package games.domino.core.play;

import static games.domino.core.Tables.legal;
import static games.domino.core.Tables.match;
import static games.domino.core.Tables.outcome;
import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.Line;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.PlayedMove;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The spinner, and points scored in play. */
class FivesTest {
  @Test
  void countsTheExampleOnPagat() {
    GameState state = round("all-fives", "1-4 4-4 1-2 5-5 1-3 0-0 / 1-1 3-4 1-5 0-5 6-6 2-6", "");
    List<Integer> counts = new ArrayList<>();
    for (Move move : Move.parseAll("1-4 1-1L 4-4R 3-4R 1-2L 1-5U 5-5U 0-5U 1-3D")) {
      state = state.play(move);
      counts.add(state.line().endTotal());
    }

    assertThat(counts).containsExactly(5, 6, 10, 5, 5, 10, 15, 5, 8);
    assertThat(state.history())
        .extracting(PlayedMove::points)
        .containsExactly(5, 0, 10, 5, 5, 10, 15, 5, 0);
    assertThat(state.view().scores()).containsExactly(35, 20);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''                      |  0 | {}
      5-5                     | 10 | {LEFT=5, RIGHT=5}
      5-5 0-5L                | 10 | {LEFT=0, RIGHT=5}
      5-5 0-5R                | 10 | {LEFT=5, RIGHT=0}
      5-5 0-5L 0-1L           | 11 | {LEFT=1, RIGHT=5}
      5-5 0-5L 2-5R           |  2 | {LEFT=0, RIGHT=2, UP=5, DOWN=5}
      5-5 0-5R 2-5L           |  2 | {LEFT=2, RIGHT=0, UP=5, DOWN=5}
      5-5 0-5L 2-5R 3-5D      |  5 | {LEFT=0, RIGHT=2, UP=5, DOWN=3}
      5-5 0-5L 2-5R 3-5U 3-3U |  8 | {LEFT=0, RIGHT=2, UP=3, DOWN=5}
      2-5                     |  7 | {LEFT=2, RIGHT=5}
      2-5 3-5R 3-3R           |  8 | {LEFT=2, RIGHT=3}
      2-5 3-5R 3-3R 2-2L      | 10 | {LEFT=2, RIGHT=3}
      2-5 2-2L 5-5R 0-5R      |  4 | {LEFT=2, RIGHT=0}
      2-5 3-5R 3-3R 3-4R      |  6 | {LEFT=2, RIGHT=4, UP=3, DOWN=3}
      """)
  void theFirstDoubleOpensTwoEndsOnceCoveredWhichCountOnlyOnceStarted(
      String moves, int count, String ends) {
    Line line = round("all-fives", "5-5 0-1 2-5 3-3 6-6 / 0-5 3-5 2-2 3-4 4-6", moves).line();

    assertThat(line.endTotal()).isEqualTo(count);
    assertThat(line.ends()).hasToString(ends);
  }

  @Test
  void withoutTheSpinnerADoubleOpensNothing() {
    Line line =
        round("all-fives:spinner=false", "5-5 2-5 6-6 / 0-5 3-5 4-6", "5-5 0-5L 2-5R").line();

    assertThat(line.ends()).containsOnlyKeys(End.LEFT, End.RIGHT);
    assertThat(line.spinner()).isEmpty();
  }

  @Test
  void aTileThatFitsOnlyTheSpinnerMustBePlayed() {
    assertThat(legal(round("all-fives", "5-5 2-5 6-6 / 0-5 3-5 4-6", "5-5 0-5L 2-5R")))
        .isEqualTo("3-5U 3-5D");
  }

  @Test
  void withoutFivesNothingScoresInPlay() {
    assertThat(round("draw", "5-5 0-1 / 0-5 0-2", "5-5 0-5L").view().scores())
        .containsExactly(0, 0);
  }

  @Test
  void partnersScoreForTheirSide() {
    GameState state =
        round(
            "all-fives:players=4,teams=true",
            "5-5 6-6 / 0-5 4-6 / 0-0 3-6 / 0-1 2-6",
            "5-5 0-5L 0-0L");

    assertThat(state.view().scores()).containsExactly(20, 10);
  }

  @ParameterizedTest
  @CsvSource({"0-2, 0", "0-3, 5", "6-6, 10", "6-7, 15"})
  void theLastPlayScoresTooAndTheAwardIsRoundedToFive(String leftOver, int award) {
    Outcome outcome = outcome("all-fives:set=9", "1-2 3-4 / 2-3 " + leftOver, "1-2 2-3R 3-4R");

    assertThat(outcome.award()).isEqualTo(award);
    assertThat(outcome.points(0)).isEqualTo(5 + award);
  }

  @Test
  void aSingleRoundGoesToItsWinnerWhoeverHasMorePoints() {
    Match match = match("all-fives:target=0", "1-2 0-4 / 2-4 0-0", "1-2 2-4R 0-4R");

    assertThat(match.view().scores()).containsExactly(0, 5);
    assertThat(match.winningSide()).hasValue(0);
  }
}
