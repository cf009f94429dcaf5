package games.domino.core;

import static games.domino.core.Tables.outcome;
import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who wins a round, and what that is worth. */
class ScoringTest {
  private static final String ALL_PASS = "6-6 pass pass pass pass";

  @Test
  void theFirstOfThreeSeatsWinsABlockByItself() {
    assertThat(outcome("block:players=3", "6-6 0-1 / 0-2 1-1 / 5-5 4-5", "6-6 pass pass pass"))
        .hasToString("blocked: seat 0 (side 0) wins 23; points 23 0 0; pips 1 4 19");
  }

  /** The solver gives up on a line by these. A tie has doubled the round; pips are 14 and 11. */
  @ParameterizedTest
  @CsvSource({"opponents, 22, 28", "difference, 22, 28", "all, 50, 50", "finish, 8, 8"})
  void theMostThatEachSideCanStillBeAwarded(String award, int side0, int side1) {
    Match tied =
        Tables.match(
            "block:target=100,tie=double,award=" + award, "6-6 0-3 / 0-1 1-1", "6-6 pass pass");
    GameState doubled = Tables.next(tied, "5-5 0-4 / 2-2 3-4", "").round();

    assertThat(doubled.position.variant().scoring().most(doubled.position, 0)).isEqualTo(side0);
    assertThat(doubled.position.variant().scoring().most(doubled.position, 1)).isEqualTo(side1);
  }

  /** Seat 0 opens 6-6, which nobody can follow. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      teams=true                  | 6-6 0-1 / 0-2 1-1 / 5-5 4-5 / 0-3 1-3 | seat 1 (side 1) wins 20; points 0 20; pips 20 11
      teams=true,blocked=hand     | 6-6 0-1 / 0-2 1-1 / 5-5 4-5 / 0-3 1-3 | seat 0 (side 0) wins 11; points 11 0; pips 20 11
      teams=false                 | 6-6 0-1 / 0-2 1-1 / 5-5 4-5 / 0-3 1-3 | seat 0 (side 0) wins 30; points 30 0 0 0; pips 1 4 19 7
      teams=true,award=difference | 6-6 0-1 / 0-2 1-1 / 5-5 4-5 / 0-3 1-3 | seat 1 (side 1) wins 9; points 0 9; pips 20 11
      teams=true,award=all        | 6-6 0-1 / 0-2 1-1 / 5-5 4-5 / 0-3 1-3 | seat 1 (side 1) wins 31; points 0 31; pips 20 11
      teams=true,award=finish     | 6-6 0-1 / 0-2 1-1 / 5-5 4-5 / 0-3 1-3 | seat 1 (side 1) wins 1; points 0 1; pips 20 11
      teams=true                  | 6-6 0-1 / 0-3 1-3 / 5-5 4-5 / 0-2 1-1 | seat 3 (side 1) wins 20; points 0 20; pips 20 11
      teams=true                  | 6-6 5-5 / 0-1 0-3 / 4-4 4-5 / 0-2 1-1 | seat 1 (side 1) wins 27; points 0 27; pips 27 8
      teams=true,blocked=hand     | 6-6 5-5 / 0-1 0-3 / 4-4 4-5 / 0-2 1-1 | seat 1 (side 1) wins 27; points 0 27; pips 27 8
      teams=false                 | 6-6 5-5 / 0-1 0-3 / 4-4 4-5 / 0-2 1-1 | tie; points 0 0 0 0; pips 10 4 17 4
      teams=false                 | 6-6 0-4 / 0-2 1-1 / 4-4 4-5 / 0-0 0-1 | seat 3 (side 3) wins 25; points 0 0 0 25; pips 4 4 17 1
      teams=true,blocked=hand     | 6-6 0-4 / 0-2 1-1 / 4-4 4-5 / 2-3 2-5 | tie; points 0 0; pips 21 16
      teams=true,award=all        | 6-6 0-1 / 0-2 1-1 / 2-3 1-4 / 0-3 1-3 | tie; points 0 0; pips 11 11
      """)
  void aBlockGoesToTheLightestSideOrHand(String options, String tiles, String outcome) {
    assertThat(outcome("block:players=4," + options, tiles, ALL_PASS))
        .hasToString("blocked: " + outcome);
  }

  /** Seat 0 goes out. Its partner is left with 19 pips, and the other side with 6. */
  @ParameterizedTest
  @CsvSource({"opponents, 6", "difference, 0", "all, 25", "finish, 1"})
  void goingOutWinsForTheSideEvenIfItHoldsMorePips(String award, int points) {
    Outcome outcome =
        outcome(
            "partnership:award=" + award,
            "6-6 1-2 / 1-6 0-1 / 5-5 4-5 / 0-2 0-3",
            "6-6 1-6L pass pass 1-2L");

    assertThat(outcome)
        .hasToString("out: seat 0 (side 0) wins %s; points %s 0; pips 19 6", points, points);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1-2 1-3 1-1 / 2-3 0-0 0-4 | 1-2 2-3R 1-3R pass 1-1L | 4
      1-2 2-3 / 1-3 0-0         | 1-2 1-3L 2-3L | 3
      1-2 2-3 / 1-3 0-0         | 1-2 1-3L 2-3R | 3
      1-2 3-3 / 1-3 0-0         | 1-2 1-3L 3-3L | 2
      1-2 3-4 / 1-3 0-0         | 1-2 1-3L 3-4L | 1
      1-1 1-2 / 0-0 0-4         | 1-1 pass 1-2L | 1
      """)
  void finishPointsDependOnTheLastTileAndTheEndsBeforeIt(String tiles, String moves, int points) {
    assertThat(outcome("block:opening=free,award=finish", tiles, moves).award()).isEqualTo(points);
  }

  @Test
  void finishPointsLookAtLeftAndRightEvenForATileOnTheSpinner() {
    String spec = "block:spinner=true,award=finish";

    assertThat(outcome(spec, "6-6 2-6 1-3 / 1-6 3-6 0-0", "6-6 1-6L 2-6R 3-6U 1-3U").award())
        .isEqualTo(1);
    assertThat(
            outcome(spec, "6-6 2-6 1-3 2-3 / 1-6 3-6 0-0 0-4", "6-6 1-6L 2-6R 3-6U 1-3L pass 2-3U")
                .award())
        .isEqualTo(3);
  }

  @Test
  void theWinningPlayLeavesAStateThatAnswersEveryQuestion() {
    GameState state = round("draw", "1-6 4-5 / 6-6 1-2", "6-6 1-6L 1-2L");

    assertThat(state.legalMoves()).isEmpty();
    assertThat(state.hand(1)).isEmpty();
    assertThat(state.view().legalMoves()).isEmpty();
    assertThat(state.view(1).toMap()).containsKeys("outcome", "hands");
    assertThat(GameState.parse(state.toString())).isEqualTo(state);
  }
}
