package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.Rules;
import games.domino.core.search.Perft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands verify, replay, perft and solve. */
class RefereeTest extends CommandTestBase {
  private static final Deal DEAL = Deal.shuffle(Rules.block(), 42);

  private Path recorded() {
    return played("recorded.csv", "heaviest random --games 10 --seed 1 --record");
  }

  private static void assertMismatch(Cli result, String... parts) {
    assertThat(result.status()).as(result.toString()).isEqualTo(1);
    assertThat(result.out() + result.err()).contains(parts);
  }

  @ParameterizedTest
  @CsvSource({
    "leader, 1, 0", "ending, blocked, out", "winner_side, 0, 1", "winner, heaviest, random",
        "points1, 11, 10",
    "points0, -1, 0", "pips0, 9, 10", "rounds, 2, 1", "plays, 17, 18", "draws, 8, 7"
  })
  void aChangedResultIsNamedWithBothValues(String column, String stated, String actual)
      throws IOException {
    assertMismatch(
        command("verify", withCell(recorded(), 2, column, old -> stated)),
        "line 2, column "
            + column
            + ": the file says "
            + stated
            + ", but the replay gives "
            + actual,
        "1 of 10 games disagree");
  }

  @Test
  void changedMovesAreNamedWithWhatTheRulesCallFor() throws IOException {
    Path file = recorded();
    assertMismatch(
        command("verify", withCell(file, 2, "moves", moves -> moves.replaceFirst("6-6", "0-1"))),
        "line 2, column moves: move 1 is 0-1, but the rules call for 6-6");
    assertMismatch(
        command("verify", withCell(file, 2, "moves", moves -> "6-6")), "move 2 is missing");
    assertMismatch(
        command("verify", withCell(file, 2, "moves", moves -> moves + " pass")),
        "is pass, but no move is left");
    assertRefused(
        command("verify", withCell(file, 2, "moves", moves -> "6-6X")),
        "line 2, column moves",
        "not a move");
  }

  @Test
  void aMatchMustHaveJustItsRounds() throws IOException {
    Path file =
        played("match.csv", "heaviest random --games 2 --seed 1 --record --rules partnership");
    Path fewerMoves = withCell(file, 2, "moves", moves -> moves.replaceFirst(" ;[^;]*$", ""));
    assertMismatch(command("verify", fewerMoves), "but deals for");
    assertMismatch(
        command(
            "verify", withCell(fewerMoves, 2, "deal", deals -> deals.replaceFirst(" ;[^;]*$", ""))),
        "short of the target");
    assertMismatch(
        command("verify", withCell(file, 2, "rules", rules -> "partnership:target=1")),
        "the game is over after 1");
    assertMismatch(
        command(
            "verify", withCell(file, 2, "rules", rules -> "\"partnership:target=0,rounds=99\"")),
        "but the match has 99");
  }

  @Test
  void aForfeitedGameIsCheckedForLegalityAlone() throws IOException {
    Path stopped =
        withCell(
            withCell(recorded(), 2, "moves", moves -> "6-6"), 2, "ending", ending -> "forfeit");
    succeeds("verify", stopped);
    assertMismatch(command("verify", withCell(stopped, 2, "moves", moves -> "0-1")), "move 1");
  }

  @Test
  void aFileWithNothingToReplayIsRefused() throws IOException {
    assertRefused(
        command("verify", played("bare.csv", "heaviest random --games 2")),
        "nothing to replay",
        "--record");
    assertRefused(
        command("verify", write("header.csv", "rules,deal,moves\n")), "nothing to replay");
  }

  @Test
  void perftCountsAndDivides() throws IOException {
    long leaves = Perft.count(GameState.of(Rules.block(), DEAL), 6);
    assertThat(succeeds("perft --rules block --depth 6 --deal", DEAL).out())
        .isEqualToIgnoringNewLines("" + leaves);
    assertThat(
            succeeds("perft --rules block --depth 1 --divide --moves 6-6 --deal", DEAL)
                .out()
                .lines())
        .containsExactly("1-6L 1", "5-6L 1", "1-6R 1", "5-6R 1", "total 4");
    String row = "rules,deal,depth,leaves\nblock," + DEAL + ",6,";
    succeeds("verify", write("perft.csv", row + leaves));
    assertMismatch(
        command("verify", write("perft.csv", row + 1)),
        "column leaves: the file says 1, but the replay gives " + leaves);
    assertRefused(command("perft --depth 65 --deal", DEAL), "from 0 to 64");
    assertRefused(
        command("perft --depth 1 --deal", DEAL.toString().replace(" 1-4", "")), "missing [1-4]");
    assertRefused(
        command("perft --depth 1 --deal", DEAL.toString().replace("1-4", "6-6")),
        "6-6 is in the deal twice");
    assertRefused(command("perft --depth 1 --moves 1-2 --deal", DEAL), "must open with 6-6");
  }

  @Test
  void solvePrintsAValueAndALineThatReachesIt() throws IOException {
    List<String> lines = succeeds("solve --rules block --deal", DEAL).out().lines().toList();
    Outcome end =
        GameState.of(Rules.block(), DEAL)
            .playAll(Move.parseAll(lines.get(1)))
            .outcome()
            .orElseThrow();
    assertThat(Integer.parseInt(lines.get(0))).isEqualTo(end.points(0) - end.points(1));
    String row = "rules,deal,value\nblock," + DEAL + ",";
    succeeds("verify", write("solve.csv", row + lines.get(0)));
    assertMismatch(command("verify", write("solve.csv", row + 999)), "column value");
    assertRefused(command("solve --node-limit 5 --deal", DEAL), "--node-limit");
    assertRefused(
        command(
            "solve --rules draw:players=3 --deal", Deal.shuffle(Rules.parse("draw:players=3"), 1)),
        "sides");
  }

  @Test
  void replayShowsAGameAndRefusesToDisagreeWithItsRow() throws IOException {
    Path bare = played("bare.csv", "heaviest random --games 10 --seed 1");
    assertThat(succeeds("replay --game 3", bare).out())
        .contains(
            "seat 0, random: 0-1 1-2 1-6 2-3 3-6 4-4 5-5",
            "2. seat 1  draw  takes 4-5",
            "3. seat 1  4-5L  4-5 5-5")
        .contains("Result: random wins (out), points 33 to 0");
    assertMismatch(
        command("replay --game 3", withCell(bare, 5, "points0", points -> "34")),
        "says 34, but the replay gives 33");
    assertRefused(command("replay --game 10", bare), "no game 10");
  }

  @Test
  void replaySuspectsAChangedPlayerOnlyIfItPlayedTheGameAgain() throws IOException {
    Path bare = played("bare.csv", "heaviest random --games 10 --seed 1");
    assertMismatch(
        command("replay --game 3", withCell(bare, 5, "points0", points -> "34")),
        "a built-in player may have changed");
    Cli fromMoves = command("replay --game 3", withCell(recorded(), 5, "points0", points -> "34"));
    assertMismatch(fromMoves, "says 34");
    assertThat(fromMoves.err()).doesNotContain("built-in");
  }

  @Test
  void replayNeverRunsWhatAFileNames() throws IOException {
    Path trace = folder.resolve("ran");
    String text = Files.readString(played("bare.csv", "heaviest random --games 2 --seed 1"));
    assertRefused(
        command("replay", write("trap.csv", text.replace("random", "exec:touch " + trace))),
        "not a built-in player");
    assertThat(trace).doesNotExist();
  }

  @Test
  void jsonlHoldsWhatAProgramWasSentWithTheMoveAndTheResult() throws IOException {
    String bot = shellBot("echo \"$request\" >> requests");
    Path file =
        played(
            "games.csv",
            "--games 2 --seed 1 --threads 1 --record --rules all-fives:target=60",
            bot,
            bot);
    List<JsonObject> sent = objects(Files.readString(folder.resolve("requests")));
    List<JsonObject> streamed = objects(succeeds("replay --format jsonl", file).out());
    for (JsonObject decision : streamed) {
      assertThat(decision.remove("move")).isEqualTo(decision.getAsJsonArray("legalMoves").get(0));
      JsonObject result = decision.remove("result").getAsJsonObject();
      assertThat(result.get("score").getAsDouble())
          .isEqualTo(result.get("winnerSide").equals(decision.get("seat")) ? 1 : 0);
      assertThat(decision.get("seed").getAsLong()).isBetween(0L, (long) Integer.MAX_VALUE);
    }
    assertThat(streamed).isEqualTo(sent);
    assertThat(sent.get(0).keySet())
        .contains(
            "protocol",
            "game",
            "round",
            "rules",
            "seat",
            "hand",
            "legalMoves",
            "ends",
            "history",
            "handSizes",
            "boneyardSize",
            "scores",
            "seed");
  }

  private static List<JsonObject> objects(String lines) {
    return lines.lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }
}
