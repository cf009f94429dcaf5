package games.domino.cli;

import static games.domino.cli.Cli.domino;
import static games.domino.cli.Cli.dominoWithInput;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Rules;
import java.util.stream.Stream;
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

  @Test
  void aReviewAfterTheRoundListsTheMistakes() {
    assertThat(play("review\n1\n".repeat(20), "block", 2))
        .containsPattern(
            "[1-9]\\d* mistakes? in \\d+ choices\\.\nMove \\d+: \\S+ left you [\\d.]+% to win the round");
  }

  static Stream<Rules> rules() {
    Stream<String> largest =
        Stream.of(
            "mexican-train:players=8,rounds=1",
            "mexican-train:players=2,chain=false,hand=40,rounds=1",
            "chicken-foot:players=8,set=12,toes=6,hand=11,rounds=1",
            "all-fives:players=7,set=12,target=100");
    return Stream.concat(Rules.presets().stream(), largest.map(Rules::parse));
  }

  @ParameterizedTest
  @MethodSource("rules")
  void playsAnyRulesToTheirEndWithinEightyColumns(Rules rules) {
    String out = play("board\n1\n".repeat(2000), rules.toString(), 8);
    assertThat(out).contains(rules.isSingleRound() ? "Rounds won:" : "Matches won:");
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
  void showsTrainsWithTheirOwnersAndMarks() {
    String firstTurn = "12 3\n2-3@4\n2-3@0\n2 5 0\n5-5\n5-12\npass\n";
    assertThat(play(firstTurn + "2-9@4\n2-9\n", "mexican-train", 3))
        .containsSubsequence(
            "Round 1 of 13.\nThe engine is 12-12.\nYou start, as the first seat.",
            "First turn: ",
            "in its first turn seat 0 may play only",
            "You play 5-5 on @0, an open double.",
            "You end the first turn.",
            "North passes, and a marker opens @2 to all.",
            """
            Engine    [12|12]
            Trains    @0  You       needs 12  [12|3][3|2][2|5][5|5][5|12]
                      @1  East      needs 6   [12|10][10|10][10|2][2|6]
                      @2  North     needs 2   [12|2][2|2] (open double) (marker)
                      @3  West      needs 12  empty (marker)
                      @4  Mexican   needs 12  empty
            """,
            "The double on @2 must be covered first.",
            "the double on train 2 must be covered first",
            "West plays 7-10 on @3, and the marker comes off.");
  }

  @Test
  void showsTheTipsOfAFootAndOnRequestEveryTile() {
    assertThat(play("1\nboard\n", "chicken-foot", 0))
        .containsSubsequence(
            "Tips      @0  [9|7]        @1  [9|2]        @2  [9|6]        @3  [9|9] bare\n",
            "Bare arms are filled first: @3 is next.",
            "@2  on 9-9    needs 6   [9|6]\n@3  on 9-9    needs 9   empty (bare)\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          all-fives;        0; You play 2-6 on the left end (2 + 1 + 2): 5 points for fives.
          all-fives;        0; Computer scores 40 points (41 for the pips left, less 1 for rounding).
          fives-and-threes; 1; (6 + 6): 0 points (4 for threes, less 4 for overshooting the target).
          dominican;        0; scores 43 points (18 for the pips left, 25 for capicua).
          dominican;        0; West plays 1-3 on the left end: 25 points for making everyone pass.
          dominican;        1; Blocked. East placed the last tile, which wins unless
          jamaican;         0; less 1 for winning from love). All totals go back to 0.
          jamaican;         0; With all totals back at 0, six-love opens as in the first round.
          jamaican;         0; After a tie, six-love opens as in the first round.
          kozel;            8; Your team is charged 0 points (9 for pips in hand, less 9 for being
          mexican-train:rounds=2;   3; East wins the match. Penalties (lowest wins): You 80, East 18,
          block:rounds=2,award=one; 3; ends the match: You, Computer. Points: You 1, Computer 1. Matches won: You 0, Computer 0, 1 tie.
          block:blank=50;           0; [0|0] (0-0 weighs 50) = 50 pips
          """)
  void givesTheReasons(String rules, long seed, String words) {
    assertThat(play(ALWAYS_THE_FIRST, rules, seed).replace('\n', ' ')).contains(words);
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
  void aHintInAMatchAddsTheChanceOfWinningIt() {
    assertThat(play("hint\n", "mexican-train", 3))
        .containsPattern("and the match, best first:\n( +[12]\\) \\d-12@0( +\\d+%){2}\n){2}");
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
