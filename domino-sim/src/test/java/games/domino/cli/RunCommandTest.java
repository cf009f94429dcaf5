package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import games.domino.core.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunCommandTest extends CommandTestBase {
  @Test
  void theFileIsTheSameForAnyThreadsAndALongerRunBeginsWithIt() throws IOException {
    String one =
        Files.readString(played("1.csv", "heaviest random --seed 1 --games 20000 --threads 1"));
    assertThat(played("2.csv", "heaviest random --seed 1 --games 20000 --threads 2"))
        .hasContent(one);
    assertThat(
            Files.readString(played("7.csv", "heaviest random --seed 1 --games 30000 --threads 7")))
        .startsWith(one);
    assertThat(one)
        .startsWith(
            "game,deal_id,seed,rules,player0,player1,leader,ending,winner_side,winner,points0,points1,pips0,pips1,rounds,plays,draws,note\n0,0,1,draw,heaviest,random,")
        .hasLineCount(20001)
        .doesNotContain("\r");
  }

  static List<String> rules() {
    return Rules.presets().stream().map(Rules::toString).toList();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void aRecordedRunVerifiesReportsAndReplays(String rules) {
    String file = folder.resolve("recorded.csv").toString();
    Cli run =
        succeeds("run random random --seed 3 --games 48 --record --rules", rules, "--out", file);
    assertThat(succeeds("verify", file).out()).contains("all 48 games agree");
    assertThat(succeeds("report", file).out()).isEqualTo(run.out()).contains("random#2");
    Path bare = played("bare.csv", "random random --seed 3 --games 48 --rules", rules);
    assertThat(succeeds("replay --game 31", bare).out())
        .isEqualTo(succeeds("replay --game 31", file).out())
        .startsWith("Game 31 of " + rules);
  }

  @ParameterizedTest
  @ValueSource(strings = {"draw", "draw:players=3", "all-fives:players=4,target=1200"})
  void manyEntrantsReportAsTheyRan(String rules) {
    Path file = folder.resolve("many.csv");
    String run =
        "run random heaviest random heaviest --seed 2 --games 24 --format json --rules " + rules;
    Cli result = succeeds(run + " --out", file);
    assertThat(succeeds("report --format json", file).out()).isEqualTo(result.out());
    var players = result.json().getAsJsonArray("players").asList();
    assertThat(players.stream().map(player -> player.getAsJsonObject().get("name").getAsString()))
        .containsExactly("random", "heaviest", "random#2", "heaviest#2");
    assertThat(
            players.stream()
                .mapToDouble(player -> player.getAsJsonObject().get("score").getAsDouble())
                .sum())
        .isCloseTo(4.0 / Rules.parse(rules).sides(), within(1e-9));
    assertThat(result.json().has("elo")).isFalse();
  }

  @Test
  void aCrosstableCellIsTheDuelOnThatTablesDeals() throws IOException {
    Path file = played("many.csv", "heaviest tracker random --seed 5 --games 400");
    List<String> rows =
        Files.readAllLines(file).stream().filter(row -> !row.contains("random")).toList();
    JsonObject duel =
        succeeds("report --format json", Files.write(folder.resolve("duel.csv"), rows)).json();
    Cli many = succeeds("report --format json", file);
    JsonObject cell =
        many.json()
            .getAsJsonArray("players")
            .get(0)
            .getAsJsonObject()
            .getAsJsonArray("against")
            .get(0)
            .getAsJsonObject();
    assertThat(many.json().get("games").getAsInt()).isEqualTo(1200);
    for (String key : List.of("score", "scoreLow", "scoreHigh")) {
      assertThat(cell.get(key))
          .isEqualTo(duel.getAsJsonArray("players").get(0).getAsJsonObject().get(key));
    }
    assertThat(succeeds("run random heaviest tracker --seed 5 --games 2000").out())
        .containsSubsequence("1  tracker", "2  heaviest", "3  random", "score against");
  }

  @Test
  void gamesAreRoundedUpWithANote() {
    Cli result =
        succeeds(
            "run random random random --rules block:players=3 --games 7 --seed 1 --format json");
    assertThat(result.json().get("games").getAsInt()).isEqualTo(9);
    assertThat(result.err()).contains("7 games are rounded up to 9");
  }

  @Test
  void aPickedSeedIsSmallPrintedAndRepeats() {
    Cli first = succeeds("run heaviest random --games 100 --format json");
    long seed = first.json().get("seed").getAsLong();
    assertThat(seed).isBetween(0L, (long) Integer.MAX_VALUE);
    assertThat(first.err()).contains("seed " + seed);
    assertThat(succeeds("run heaviest random --games 100 --format json --seed", seed).out())
        .isEqualTo(first.out());
  }

  @Test
  void noVarianceIsSaidAndNeverNan() {
    assertThat(succeeds("run heaviest heaviest --seed 1").out())
        .contains("no variance")
        .doesNotContain("NaN", "+/-");
    JsonObject json = succeeds("run heaviest heaviest --seed 1 --format json").json();
    assertThat(json.get("elo").getAsDouble()).isZero();
    assertThat(json.get("los").isJsonNull()).isTrue();
  }

  @Test
  void aSequentialTestStopsAtTheFirstDealThatDecidesIt() throws IOException {
    String run = "heaviest random --seed 1 --games 100000 --sprt 0,10 --threads ";
    Path one = played("one.csv", run + 1);
    assertThat(played("seven.csv", run + 7)).hasSameBinaryContentAs(one);
    assertThat(verdict("0,10", one)).isEqualTo("H1");
    int games = Files.readAllLines(one).size() - 1;
    assertThat(verdict("0,10", played("short.csv", "heaviest random --seed 1 --games", games - 2)))
        .isEqualTo("undecided");
    assertThat(played("short.csv", run + "2 --resume")).hasSameBinaryContentAs(one);
    assertThat(played("short.csv", run + "2 --resume")).hasSameBinaryContentAs(one);
    assertThat(succeeds("run random heaviest --seed 1 --games 100000 --sprt -5,0").out())
        .contains("H0 accepted");
    assertThat(succeeds("run heaviest random --seed 1 --games 10 --sprt 0,10").out())
        .contains("10 games", "undecided");
  }

  private static String verdict(String test, Path file) {
    return succeeds("report --format json --sprt " + test, file)
        .json()
        .getAsJsonObject("sprt")
        .get("verdict")
        .getAsString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "run heavyest random | did you mean 'heaviest'?); expected random, heaviest",
        "run heaviest:depth=2 random | unknown heaviest option 'depth'",
        "run heaviest random --rules blok | did you mean 'block'",
        "run heaviest random --games 0 | games must be from 1 to 1000000000, not 0",
        "run heaviest random --games -5 | not -5",
        "run heaviest random --games 1000000001 | from 1 to 1000000000",
        "run heaviest random --games many | '--games': 'many' is not a whole number",
        "run heaviest random --threads 0 | threads must be from 1 to 1024",
        "run heaviest random --threads 100000 | threads must be from 1 to 1024",
        "run heaviest random --rules draw:players=3 --sprt 0,5 | draw:players=3 has 3 sides",
        "run heaviest random random --sprt 0,5 | needs two entrants",
        "run heaviest random --sprt 5 | two numbers",
        "run heaviest random --sprt 5,0 | ELO0 below ELO1",
        "run heaviest random --sprt NaN,1 | two numbers",
        "run heaviest random --sprt 0,10d | not '0,10d'",
        "run heaviest random --sprt 0,5,0.05 | or four with its error rates",
        "run heaviest random --sprt 0,5,5,5 | error rates above 0 and below 0.5",
        "run heaviest random --sprt 0x0p0,1f | two numbers",
        "run heaviest random --move-timeout 0 | from 0.001",
        "run heaviest random --resume | needs --out",
        "run heaviest random --format xml | 'xml'",
        "run heaviest random --game 5 | did you mean '--games'",
        "run exec: random | needs a command",
        "run Missing.java random | Missing.java: there is no such file",
        "run a b --players-path missing.jar | cannot read missing.jar",
        "rum | unknown command 'rum' (did you mean 'run'?)",
        "xyz 1 2 | The commands are run, report",
        "run pom.xml random | Enter a program as",
        "\"\" | name a command"
      })
  void wrongUsageIsNamed(String words, String message) {
    Cli result = command(words);
    assertRefused(result, message);
    assertThat(result.err().lines().count()).isLessThanOrEqualTo(2);
  }

  @Test
  void anExistingFileIsKeptUnlessForced() throws IOException {
    Path file = write("precious.csv", "precious\n".repeat(100));
    assertRefused(command("run heaviest random --out", file), file + " exists", "--force");
    assertRefused(command("run heaviest nobody --force --out", file), "unknown player");
    assertThat(file).hasContent("precious\n".repeat(100));
    succeeds("run heaviest random --games 2 --force --out", file);
    assertThat(Files.readString(file)).hasLineCount(3);
  }

  @Test
  void aForcedRunReplacesTheFileBehindALinkAndLeavesNothingElse() throws IOException {
    Path file = write("kept/games.csv", "old\n");
    write("kept/.games.csv.lock", "");
    Files.createSymbolicLink(folder.resolve("link.csv"), file);
    String run = "heaviest random --seed 1 --games 2000";
    assertThat(played("link.csv", run + " --force")).isSymbolicLink();
    assertThat(file).hasSameBinaryContentAs(played("plain.csv", run));
    assertThat(file.getParent().toFile().list()).containsExactly("games.csv");
  }

  @Test
  void aRunStopsIfSomethingElseWritesItsFile() throws IOException {
    String bot = shellBot("[ $game = 2 ] && [ ! -e done ] && touch done && echo mine >> games.csv");
    Path file = folder.resolve("games.csv");
    Cli run = command("run --games 4 --threads 1 --out", file, "heaviest", bot);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("something else has changed it").doesNotContain("--resume");
    assertThat(file).content().hasLineCount(4).endsWith("mine\n");
  }

  @Test
  void aDashSendsTheRowsToStandardOutputAndTheSummaryToStandardError() throws IOException {
    String run = "heaviest random --seed 1 --games 2000 --record";
    Path file = played("games.csv", run);
    assertThat(succeeds("run " + run + " --format json --out -"))
        .isEqualTo(
            new Cli(0, Files.readString(file), succeeds("report --format json", file).out()));
    assertThat(Path.of("-")).doesNotExist();
    assertRefused(command("run " + run + " --resume --out -"), "cannot be resumed");
  }

  @Test
  void anUnwritablePathIsNamed() {
    assertRefused(command("run heaviest random --out", ""), "--out is empty");
    assertRefused(command("run heaviest random --resume --out /dev/null"), "cannot be resumed");
    assertRefused(
        command("run heaviest random --out", folder.resolve("no/such.csv")),
        "cannot write",
        "No such file");
    assertRefused(command("run heaviest random --out", folder), "cannot write " + folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run", "report", "replay", "verify", "perft", "solve", "analyse", "players", "rules",
        "play", "serve"
      })
  void everyCommandHasHelpWithAnExample(String name) {
    assertThat(succeeds(name + " --help").out()).containsSubsequence("Example:", "domino " + name);
    assertThat(succeeds("--help").out()).contains("\n  " + name + " ");
  }

  @Test
  void playersAndRulesAreListedAndExplained() {
    assertThat(succeeds("players").out())
        .contains("heaviest", "random", "tracker", "expert:samples=");
    assertThat(succeeds("rules").out()).contains(rules());
    assertThat(succeeds("rules DRAW:reserve=2,players=3").out())
        .startsWith("draw:players=3,reserve=2")
        .contains(
            "Each takes 5 of the 28 tiles", "leaves 13", "reserve of 2", "A game is one round.");
    assertThat(succeeds("rules all-fives").out())
        .contains("spinner", "multiple of 5", "250 points");
    assertRefused(command("rules draw:teams=true"), "needs players=4");
  }
}
