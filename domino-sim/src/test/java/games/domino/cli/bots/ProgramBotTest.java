package games.domino.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import games.domino.core.Move;
import games.domino.core.Tile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class ProgramBotTest extends CommandTestBase {
  @Test
  void thePythonExamplePlaysRepeatably() throws Exception {
    assumePython();
    String bot = "exec:python3 ../examples/bots/bot.py";
    Path one = played("one.csv", "--games 100 --seed 1 --threads 1 random", bot);
    assertThat(played("three.csv", "--games 100 --seed 1 --threads 3 random", bot))
        .hasSameBinaryContentAs(one);
    assertThat(Files.readString(one)).doesNotContain("forfeit");
  }

  @Test
  void thePythonExampleReadsTwoDigitsAndArms() throws Exception {
    assumePython();
    String run = "--games 2 --seed 1 --threads 1 --record --rules mexican-train:players=2,rounds=1";
    Path file = played("train.csv", run, "exec:python3 ../examples/bots/bot.py");
    for (String line : succeeds("replay --format jsonl", file).out().lines().toList()) {
      JsonObject decision = JsonParser.parseString(line).getAsJsonObject();
      assertThat(decision.getAsJsonArray("legalMoves").asList())
          .allMatch(legal -> pips(legal) <= pips(decision.get("move")));
    }
    assertThat(file).content().contains("-12@").doesNotContain("forfeit");
  }

  private static int pips(JsonElement move) {
    return Move.parse(move.getAsString()).tile().map(Tile::pips).orElse(-1);
  }

  private static void assumePython() throws Exception {
    boolean hasPython = new ProcessBuilder("sh", "-c", "command -v python3").start().waitFor() == 0;
    assumeTrue(hasPython || System.getenv("CI") != null, "python3 is not installed");
  }

  @Test
  void aProcessServesOneSeatForManyGamesAndEndsWithTheRun() throws IOException {
    String bot = shellBot("seat=${request#*'\"seat\":'}; echo \"$$ ${seat%%,*}\" >> seats");
    played(
        "games.csv", "--games 40 --seed 1 --threads 2 --rules partnership:target=0 heaviest", bot);
    List<String> processes = Files.readAllLines(folder.resolve("pids"));
    assertThat(processes).hasSizeBetween(4, 8);
    assertThat(Files.readAllLines(folder.resolve("seats")).stream().distinct())
        .hasSameSizeAs(processes);
    assertThat(survivors()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "move='=cmd()' | answered '=cmd()', which is not a move",
        "move=9-9L | illegal move 9-9L",
        "exit 7 | exited with status 7",
        "{ sleep 60 & echo $! >> pids; exit 0; } | exited with status 0",
        "while :; do printf xxxxxxxx; done | answered with a line longer than 4000 bytes",
        "{ sleep 60 & echo $! >> pids; wait; } | timeout, no answer within 1 s"
      })
  void aBadAnswerForfeitsOneGameAndTheProcessIsRestarted(String fault, String cause)
      throws IOException {
    String bot = shellBot("[ $game = 2 ] && " + fault);
    Path file =
        played("games.csv", "--games 8 --seed 1 --threads 1 --move-timeout 1 heaviest", bot);
    assertThat(Files.readAllLines(file).get(3))
        .contains(",forfeit,0,heaviest,", "side 1 forfeits: " + cause);
    assertThat(Files.readString(file)).containsOnlyOnce(",forfeit,").hasLineCount(9);
    assertThat(succeeds("report", file).out()).contains("FORFEITS", "forfeited 1 of its 8 games");
    assertThat(survivors()).isEmpty();
  }

  @Test
  void aFirstAnswerGetsTimeToStart() throws IOException {
    String bot =
        shellBot(
            "[ -z \"$started\" ] && started=yes && [ $game = 0 ] && echo loading >&2 && sleep 5");
    Cli run = succeeds("run --games 2 --seed 1 --move-timeout 1 heaviest", bot);
    assertThat(run.out()).doesNotContain("FORFEITS");
    assertThat(run.err()).containsSubsequence("] loading", "must flush its output");
  }

  @Test
  void aProgramMayGiveAGameUpAndKeepsItsProcess() throws IOException {
    String bot = shellBot("[ $game = 2 ] && move='forfeit no idea'; [ $game = 3 ] && move=forfeit");
    Path file = played("games.csv", "--games 8 --seed 1 --threads 1 heaviest", bot);
    assertThat(file).content().contains("side 1 forfeits: no idea,", "side 0 forfeits: gave up,");
    assertThat(Files.readAllLines(folder.resolve("pids"))).hasSize(2);
  }

  @Test
  void aRestartGivesTimeToStart() throws IOException {
    String script = shellBot("[ $game = 2 ] && exit").substring("exec:".length());
    String bot = "exec:sh -c \"sleep 1; exec " + script + "\"";
    Path file =
        played("games.csv", "--games 6 --seed 1 --threads 1 --move-timeout 0.5 heaviest", bot);
    assertThat(Files.readString(file)).containsOnlyOnce(",forfeit,").doesNotContain("timeout");
  }

  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @CsvSource({
    "(timeout 100 sleep 100 & echo $! >> pids), exit 3",
    "(env -i timeout 100 sleep 100 & echo $! >> pids), exit 3",
    "(setsid sleep 100 & echo $! >> pids), exit 3",
    "(setsid sleep 100 & echo $! >> pids), :",
    "{ env -i setsid sleep 100 & echo $! >> pids; }, :"
  })
  void aChildInAnotherGroupEndsWithItsBot(String child, String then) throws IOException {
    String bot = shellBot("[ $game = 2 ] && " + child + " && sleep 0.05 && " + then);
    played("games.csv", "--games 4 --seed 1 --threads 1 heaviest", bot);
    assertThat(survivors()).isEmpty();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aChildThatEscapesCannotBlockTheRun() throws IOException {
    String bot =
        shellBot(
            "[ $game = 2 ] && (env -i setsid sleep 200 & echo $! >> pids) && sleep 0.1 && exit 3");
    try {
      assertThat(played("games.csv", "--games 4 --seed 1 --threads 1 heaviest", bot))
          .content()
          .containsOnlyOnce("exited with status 3");
    } finally {
      survivors().forEach(ProcessHandle::destroyForcibly);
    }
  }

  @Test
  void aFloodOnStandardErrorNeitherBlocksNorFillsTheScreen() throws IOException {
    String bot = shellBot("[ $game = 1 ] && yes thinking | head -n 20000 >&2");
    Cli run = succeeds("run --games 4 --seed 1 heaviest", bot);
    assertThat(run.out()).doesNotContain("FORFEITS");
    assertThat(run.err()).contains("] thinking", "is dropped").hasSizeLessThan(50_000);
  }

  @Test
  void aProgramThatNeverAnswersFailsTheRunAndCostsNoFile() throws IOException {
    Path old = write("old.csv", "last night's games");
    Cli run =
        command(
            "run --seed 1 --force --out",
            old,
            "heaviest",
            shellBot("echo 'No module named torch' >&2; exit 1"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains("exited with status 1 before its first answer")
        .containsOnlyOnce("No module named torch");
    assertThat(old).hasContent("last night's games");

    Cli missing =
        command(
            "run --seed 1 --out",
            folder.resolve("new.csv"),
            "heaviest",
            "exec:no-such-program-here");
    assertThat(missing.status()).isEqualTo(1);
    assertThat(missing.err()).contains("No such file");
    assertThat(folder.resolve("new.csv")).doesNotExist();
  }

  @Test
  void aCommandIsSplitButNotExpanded() throws IOException {
    String bot = shellBot("printf '%s|' \"$@\" > arguments") + " a\\ b \"c \\\"d\" '' $HOME;x *";
    succeeds("run --games 2 --seed 1 heaviest", bot);
    assertThat(folder.resolve("arguments")).hasContent("a b|c \"d||$HOME;x|*|");
    assertRefused(command("run heaviest", "exec:sh 'open"), "unclosed quote");
  }
}
