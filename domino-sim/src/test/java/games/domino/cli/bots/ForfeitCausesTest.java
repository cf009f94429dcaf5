package games.domino.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ForfeitCausesTest extends CommandTestBase {
  /** A duel in which bad forfeits every game, for these causes. */
  private Path forfeits(List<String> causes) throws IOException {
    StringBuilder text =
        new StringBuilder(
            "game,deal_id,seed,rules,leader,ending,points0,points1,player0,player1,winner_side,note\n");
    for (int game = 0; game < causes.size(); game++) {
      text.append(game + "," + game / 2 + ",1,draw,0,forfeit,0,0,");
      text.append(game % 2 == 0 ? "bad,good,1" : "good,bad,0");
      text.append(",\"side " + game % 2 + " forfeits: " + causes.get(game) + "\"\n");
    }
    return write("forfeits.csv", text.toString());
  }

  @Test
  void likeCausesAreCountedTogetherAndStayText() throws IOException {
    Path file =
        forfeits(
            List.of(
                "threw Oops: <script>\u001B[2J",
                "illegal move 5-6L: not in the hand",
                "illegal move 0-1R: it does not match",
                "answered 'yes', which is not a move",
                "illegal move 2-2L: not in the hand",
                "answered 'no', which is not a move"));
    Cli report = succeeds("report --html -", file);
    assertThat(report.err())
        .contains(
            """
            FORFEITS: bad forfeited 6 of its 6 games
              3 games, such as: illegal move 0-1R: it does not match
              2 games, such as: answered 'no', which is not a move
              1 game: threw Oops: <script> [2J
            """);
    assertThat(report.out()).contains("Oops: &lt;script&gt; [2J").doesNotContain("<script");
    assertThat(succeeds("report --format json", file).out())
        .containsSubsequence("\"leaderScore\": null", "forfeitCauses", "0-1R", "\"games\": 3");
  }

  @Test
  void tooManyKindsAreCutTheSameInAnyOrder() throws IOException {
    List<String> causes = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      causes.add("threw " + (char) ('A' + i % 20));
    }
    String summary = succeeds("report", forfeits(causes)).out();
    assertThat(summary).contains("3 games, such as: threw P", "12 for other causes");
    Collections.shuffle(causes, new Random(1));
    assertThat(succeeds("report", forfeits(causes)).out()).isEqualTo(summary);
  }
}
