package games.domino.sim.cli;

import static games.domino.sim.cli.Cli.domino;
import static games.domino.sim.cli.Cli.dominoWithInput;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PlayCommandTest {
  private static final String ALWAYS_THE_FIRST = "1\n".repeat(2000);

  private static String play(String input, String rules, long seed) {
    Cli run = dominoWithInput(input, "play", "--rules", rules, "--seed", seed);
    assertThat(run.err()).isEmpty();
    assertThat(run.status()).isZero();
    return run.out().replace(System.lineSeparator(), "\n");
  }

  @Test
  void showsThePositionAndStopsAtTheEndOfInput() {
    assertThat(play("1\n", "draw", 254))
        .contains(
            """
            Computer opens, holding the highest double.
            Computer plays 6-6.

            Line      [6|6]
            Ends      L 6   R 6
            Hidden    Computer 6   Boneyard 14
            Hand      [0|0] [0|1] [1|4] [2|2] [2|3] [3|3] [5|5]
            Moves     1) draw
            Your move: You draw 0-5.
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0    | ! You went out.      | You win the round      | Rounds won: You 1, Computer 0.
          1    | ! Computer went out. | Computer wins the round | Rounds won: You 0, Computer 1.
          30   | Blocked.             | You win the round      | Rounds won: You 1, Computer 0.
          1054 | Blocked.             | = 12 pips              | You 0, Computer 0, 1 tie.
          """)
  void playsARoundByNumbers(long seed, String ending, String result, String tally) {
    assertThat(play(ALWAYS_THE_FIRST, "draw", seed))
        .contains(ending, result, tally)
        .endsWith("Play again? [y/N] ");
  }

  static List<Rules> presets() {
    return Rules.presets();
  }

  @ParameterizedTest
  @MethodSource("presets")
  void playsEveryPresetToItsEndWithinEightyColumns(Rules rules) {
    String out = play(ALWAYS_THE_FIRST, rules.toString(), 8);
    assertThat(out).contains(rules.target() == 0 ? "Rounds won:" : " the match.");
    assertThat(out.replace("Your move: ", "").lines())
        .allSatisfy(line -> assertThat(line).hasSizeLessThan(80));
  }

  @Test
  void showsTheSpinnersArms() {
    assertThat(play(ALWAYS_THE_FIRST, "all-fives", 8))
        .containsPattern("Spinner +\\[(\\d)\\|\\1]\nUp +\\[\\1\\|.*\nDown +\\[\\1\\|")
        .containsPattern("Ends +L \\d +R \\d +U \\d +D \\d +\\(they count \\d+\\)");
  }

  @Test
  void aTypoOrAnIllegalMoveAsksAgain() {
    assertThat(play("oops\n\n7\n0-4\ndraw\n22L\n 2-2 \nQUIT\n1\n", "draw", 0))
        .containsSubsequence(
            "not a move",
            "Type a move's number",
            "not a move",
            "0-4 cannot be played now",
            "can play a tile",
            "names no end",
            "You play 2-2.")
        .containsOnlyOnce("You play")
        .endsWith("Your move: ");
  }

  @Test
  void undoShowsTheEarlierPositionAgain() {
    assertThat(play("undo\n1\nundo\n", "draw", 0))
        .containsSubsequence(
            "no move to take back", "You play 2-2.", "taken back", "Line      empty");
  }

  @Test
  void aHintListsEachMoveByItsNumberAndPlaysNone() {
    assertThat(play("hint\n", "block:opening=free,hand=3", 0))
        .containsPattern(
            "Chance of winning this round, best first:\n( +[1-3]\\) \\d-\\d +\\d+%\n){3}")
        .doesNotContain("You play");
  }

  @Test
  void playingAgainKeepsTheTally() {
    int moves = play(ALWAYS_THE_FIRST, "draw", 0).split("Your move: ", -1).length - 1;
    assertThat(play("1\n".repeat(moves) + "undo\ny\n" + ALWAYS_THE_FIRST, "draw", 0))
        .containsSubsequence("Type y or n.", "Rounds won: You 1, Computer 1.");
  }

  @Test
  void anUnknownOpponentIsWrongUsage() {
    Cli run = domino("play", "--opponent", "heavest");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("did you mean 'heaviest'");
    assertThat(run.out()).isEmpty();
  }
}
