package games.domino.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Comments, logs, the clock of a game, and what a program can ask for. */
@Timeout(120)
class TalkingToProgramsTest extends CommandTestBase {
  // Each seat has a process, and a run waits for neither to read a result. So they take turns.
  private static final String LISTENS =
      """
      case $request in *'"result"'*)
        touch heard
        while [ "$(grep -c '"result"' heard)" -lt "$game" ]; do sleep 0.01; done
      esac
      echo "$request" >> heard
      case $request in *'"result"'*) continue;; esac
      """;

  /** What a program reads in ten games, whose rows go to games.csv. */
  private List<String> heard(String wishes, String flags) throws IOException {
    Files.deleteIfExists(folder.resolve("heard"));
    String bot = shellBot(LISTENS).replaceFirst("exec", "exec" + wishes);
    played("games.csv", "--games 10 --seed 1 --threads 1 --record --force " + flags, bot, "random");
    return Files.readAllLines(folder.resolve("heard"));
  }

  private static JsonObject json(String line) {
    return JsonParser.parseString(line).getAsJsonObject();
  }

  @Test
  void aProgramThatAsksForNothingReadsTheSameBytes() throws IOException {
    String flags = "--isolate --on-broken forfeit --move-timeout 99 --log-dir " + folder;
    assertThat(heard("", flags)).isEqualTo(heard("", ""));
  }

  @Test
  void forcedMovesCanBeSkippedWithoutChangingTheRest() throws IOException {
    List<String> all = heard("", "");
    String rows = Files.readString(folder.resolve("games.csv"));
    assertThat(heard("[skip-forced]", ""))
        .hasSizeBetween(1, all.size() - 1)
        .isEqualTo(
            all.stream()
                .filter(line -> json(line).getAsJsonArray("legalMoves").size() > 1)
                .toList());
    assertThat(folder.resolve("games.csv")).hasContent(rows);
  }

  @Test
  void aResultFollowsEachGame() throws IOException {
    List<JsonObject> results =
        heard("[results,skip-forced]", "").stream()
            .map(TalkingToProgramsTest::json)
            .filter(line -> line.has("result"))
            .toList();
    List<JsonObject> expected =
        succeeds("replay --format jsonl", folder.resolve("games.csv"))
            .out()
            .lines()
            .map(TalkingToProgramsTest::json)
            .filter(line -> line.get("seat").getAsInt() == line.get("game").getAsInt() % 2)
            .peek(line -> line.keySet().retainAll(List.of("protocol", "game", "seat", "result")))
            .distinct()
            .toList();
    assertThat(results).hasSize(10).isEqualTo(expected);
  }

  @Test
  void aProgramCanAskForLongerToExit() throws IOException {
    String script = shellBot("").substring("exec:".length());
    String saves = ":sh -c \"" + script + "; sleep 1.5; touch " + folder.resolve("saved") + "\"";
    succeeds("run --games 2 random", "exec[exit-wait=100]" + saves);
    assertThat(folder.resolve("saved")).exists();
  }

  @Test
  void aCommentOfAnyLengthIsNoAnswer() throws IOException {
    String bot = "mine=" + shellBot("echo '# thinking'; [ $game = 1 ] && printf '#%2000s!\\n' ''");
    Cli run = succeeds("run --games 2 --seed 1 random", bot);
    assertThat(run.out()).doesNotContain("FORFEITS");
    assertThat(run.err()).contains("[mine] # thinking");
  }

  @Test
  void eachBotHasALogOfItsOwn() throws IOException {
    Path logs = folder.resolve("new/logs");
    PrintStream before = System.out;
    String program = shellBot("echo \"#out $1\"; echo \"err $1\" >&2");
    Path java =
        javaBot(
            "Bot.java",
            "System.out.println(\"java\"); System.err.print(\"no end\"); throw new Error(\"oops\");");
    Object[] more = {logs, "../a b=" + program + " one", "A/B=" + program + " two", "j=" + java};
    Cli run = succeeds("run --games 2 --seed 1 --log-dir", more);
    assertThat(run.err()).doesNotContain("#out", "err one", "no end");
    assertThat(System.out).isSameAs(before);
    assertThat(logs.toFile().list()).containsOnly("a_b.log", "A_B_2.log", "j.log");
    assertThat(Files.readAllLines(logs.resolve("a_b.log"))).containsOnly("#out one", "err one");
    assertThat(Files.readAllLines(logs.resolve("A_B_2.log"))).containsOnly("#out two", "err two");
    assertThat(logs.resolve("j.log")).content().contains("java", "no end", "Error: oops");

    long size = Files.size(logs.resolve("a_b.log"));
    succeeds("run --games 2 --seed 1 --log-dir", more);
    assertThat(logs.resolve("a_b.log")).hasSize(2 * size);
    assertRefused(command("run random --log-dir", java), "not a folder");
  }

  @Test
  void theTimeLeftFallsThroughAGameAndIsWholeInTheNext() throws IOException {
    JsonObject before = null;
    for (String line : heard("", "--time-per-game 100")) {
      JsonObject request = json(line);
      boolean sameGame = before != null && before.get("game").equals(request.get("game"));
      double most = sameGame ? before.get("timeLeft").getAsDouble() : 100;
      assertThat(request.get("timeLeft").getAsDouble()).isBetween(sameGame ? 0 : 100.0, most);
      before = request;
    }
    assertThat(before.get("timeLeft").getAsDouble()).isLessThan(100);
  }

  @Test
  void aBotThatUsesUpItsTimeForAGameForfeitsIt() throws IOException {
    Path bot =
        javaBot("Bot.java", "try { Thread.sleep(150); } catch (Exception e) {} return first;");
    String run = "--games 2 --seed 1 --rules draw:target=100 --move-timeout 99 --time-per-game 0.4";
    assertThat(Files.readAllLines(played("games.csv", run + " random", bot)).subList(1, 3))
        .allMatch(row -> row.contains("timeout, used up its 0.4 s for the game"));
  }

  @Test
  void theSummaryHasTheTimesOfOutsideBotsAlone() throws IOException {
    String bot = "mine=" + shellBot("");
    int requests = heard("", "").size();
    JsonObject summary =
        succeeds("run --games 10 --seed 1 --threads 1 --format json", bot, "random").json();
    assertThat(summary.getAsJsonArray("times")).hasSize(1);
    JsonObject times = summary.getAsJsonArray("times").get(0).getAsJsonObject();
    assertThat(times.get("name").getAsString()).isEqualTo("mine");
    // The first answer of each of its two processes includes their start.
    assertThat(times.get("decisions").getAsInt()).isEqualTo(requests - 2);
    assertThat(times.get("meanSeconds").getAsDouble())
        .isStrictlyBetween(0.0, times.get("slowestSeconds").getAsDouble());
  }
}
