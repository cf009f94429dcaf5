package games.domino.cli.files;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import games.domino.sim.Standing;
import games.domino.sim.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Result files of earlier releases. They are never regenerated: a failure here is a broken promise.
 */
class StoredResultsTest extends CommandTestBase {
  private static final Path STORED = Path.of("src/test/resources/compatibility");

  /** The intervals of scores were too narrow, and what follows from them has changed too. */
  private static final Pattern CORRECTED = Pattern.compile("(score|leaderScore|elo)(Low|High)|los");

  static List<Path> results() throws IOException {
    try (Stream<Path> files = Files.walk(STORED)) {
      return files.filter(file -> file.toString().endsWith(".json")).sorted().toList();
    }
  }

  private static Path rowsOf(Path summary) {
    return Path.of(summary.toString().replace(".json", ".csv"));
  }

  @ParameterizedTest
  @MethodSource("results")
  void everyKeyOfTheSummaryKeepsItsValue(Path summary) throws IOException {
    Cli report = succeeds("report --format json", rowsOf(summary));
    assertThat(report.err()).isEmpty();
    JsonObject stored = JsonParser.parseString(Files.readString(summary)).getAsJsonObject();
    if (stored.get("forfeits").getAsInt() > 0) {
      // A third side's forfeit was taken for a tie between the others.
      stored.getAsJsonArray("players").forEach(each -> each.getAsJsonObject().remove("against"));
    }
    if (Summary.read(List.of(rowsOf(summary)), warning -> {}).standings().stream()
        .anyMatch(Standing::isUnbounded)) {
      // Such an entrant widened the intervals of all ratings.
      stored
          .getAsJsonArray("players")
          .forEach(
              each ->
                  each.getAsJsonObject().keySet().removeAll(List.of("ratingLow", "ratingHigh")));
    }
    assertHolds(report.json(), stored, "");
  }

  private static void assertHolds(JsonElement now, JsonElement stored, String path) {
    if (stored instanceof JsonObject object) {
      object.keySet().stream()
          .filter(key -> !CORRECTED.matcher(key).matches())
          .forEach(
              key ->
                  assertHolds(now.getAsJsonObject().get(key), object.get(key), path + "." + key));
    } else if (stored instanceof JsonArray array) {
      assertThat(now.getAsJsonArray()).as(path).hasSameSizeAs(array);
      for (int i = 0; i < array.size(); i++) {
        assertHolds(now.getAsJsonArray().get(i), array.get(i), path + "." + i);
      }
    } else if (path.contains(".rating")) {
      assertThat(now.getAsDouble()).as(path).isCloseTo(stored.getAsDouble(), within(1e-6));
    } else {
      assertThat(now.toString()).as(path).isEqualTo(stored.toString());
    }
  }

  /** A row that is played again must end as the file says. */
  @ParameterizedTest
  @MethodSource("results")
  void everyGameVerifiesAndReplays(Path summary) throws IOException {
    Path file = rowsOf(summary);
    List<String> lines = Files.readAllLines(file);
    if (lines.get(0).contains("moves")) {
      succeeds("verify", file);
    } else if (file.endsWith("late.csv")) {
      // Its entrants have names of their own, which never could be played again.
      assertRefused(command("replay", file), "is not a built-in player", "--record");
      return;
    }
    assertThat(succeeds("replay --format jsonl", file).out()).isNotEmpty();
    assertThat(succeeds("replay --game " + (lines.size() - 2), file).out()).contains("Result: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0.1.0/draw.csv | heaviest random --games 100 --seed 1",
        "0.2.0/duel.csv | heaviest random --games 20 --seed 1234567890123456789",
        "0.2.0/partners.csv | heaviest+random random+random --games 8 --seed 1 --rules partnership:target=30",
        "0.3.0/three-sides.csv | heaviest random random random --games 6 --seed 1 --rules draw:players=3",
        "0.2.0/lone-partner.csv | heaviest+random random --games 8 --seed 1 --rules partnership:target=30"
      })
  void aRunHasTheSameBytesAndResumesFromAnywhere(String name, String run) throws IOException {
    String whole = Files.readString(STORED.resolve(name));
    for (int step = 0; step <= 12; step++) {
      write("cut.csv", whole.substring(0, whole.length() * step / 12));
      assertThat(played("cut.csv", run + " --resume --threads " + (1 + step % 3)))
          .hasContent(whole);
    }
  }

  @Test
  void aFileWithoutVersionsIsContinuedUnderItsOwnHeader() throws IOException {
    String stored = Files.readString(STORED.resolve("0.2.0/tracker.csv"));
    write("games.csv", stored);
    assertThat(
            played("games.csv", "tracker heaviest --games 20 --record --resume --no-replay-check"))
        .content()
        .startsWith(stored)
        .hasLineCount(21)
        .doesNotContain(",v0.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0.1.0/three.csv | random heaviest random heaviest --record --rules all-fives:players=3,target=50",
        "0.2.0/round-robin.csv | heaviest random random",
        "0.2.0/four-sides.csv | heaviest random --rules draw:players=4",
        "0.2.0/gauntlet.csv | random heaviest random heaviest --gauntlet",
        "0.2.0/league.csv | coin=random Été=random heavy=heaviest --record"
      })
  void aFileOfAnOlderScheduleIsRefusedUntouchedButPools(String name, String run)
      throws IOException {
    Path file = Files.copy(STORED.resolve(name), folder.resolve("old.csv"));
    assertRefused(command("run --resume " + run + " --out", file), "cannot resume", "another seed");
    assertThat(file).hasSameBinaryContentAs(STORED.resolve(name));

    Path rest = played("rest.csv", run + " --games 12 --seed 99");
    assertThat(succeeds("report --format json", file, rest).json().get("games").getAsInt())
        .isEqualTo(Files.readAllLines(file).size() + Files.readAllLines(rest).size() - 2);
  }

  @Test
  void aFileWithAHouseRuleIsReportedWithoutTheRulesClass() {
    assertThat(succeeds("report", STORED.resolve("0.3.0/house-rule.csv")).out())
        .startsWith("4 games of draw:target=30,house=arbitrary on 2 deals");
  }

  @Test
  void aLeagueAndItsLateEntryStillPool() {
    Cli pooled =
        succeeds("report", STORED.resolve("0.2.0/league.csv"), STORED.resolve("0.2.0/late.csv"));
    assertThat(pooled.out()).startsWith("24 games of draw on 2 deals");
    assertThat(pooled.err()).isEmpty();
  }

  /** Only the seed differs, since it now comes through a hash. */
  @Test
  void programsAndTrainingDataStillGetEveryKey() throws IOException {
    Map<String, JsonObject> byPlace = new HashMap<>();
    for (String name : List.of("draw.csv", "three.csv")) {
      succeeds("replay --format jsonl", STORED.resolve("0.1.0/" + name))
          .out()
          .lines()
          .map(line -> JsonParser.parseString(line).getAsJsonObject())
          .forEach(decision -> byPlace.put(placeOf(decision), decision));
    }
    for (String line : Files.readAllLines(STORED.resolve("0.1.0/decisions.jsonl"))) {
      JsonObject stored = JsonParser.parseString(line).getAsJsonObject();
      stored.remove("seed");
      assertHolds(byPlace.get(placeOf(stored)), stored, "");
    }
  }

  private static String placeOf(JsonObject decision) {
    return Stream.of("rules", "game", "round")
            .map(key -> decision.get(key) + " ")
            .collect(joining())
        + decision.getAsJsonArray("history").size();
  }

  @Test
  void aTranscriptNamesThePartners() {
    assertThat(succeeds("replay --game 1", STORED.resolve("0.2.0/partners.csv")).out())
        .containsSubsequence(
            "seat 0, random#2:", "seat 1, heaviest:", "seat 2, random:", "seat 3, random:");
  }

  @Test
  void aLastRowThatIsCutInItsLaterColumnsIsLeftOut() throws IOException {
    String whole = Files.readString(STORED.resolve("0.2.0/fixed.csv"));
    int note = whole.lastIndexOf(",,");
    int stream = whole.lastIndexOf(',');
    for (int end : new int[] {note, note + 40, stream - 30, stream - 3, stream}) {
      Cli report = succeeds("report", write("cut.csv", whole.substring(0, end)));
      assertThat(report.err()).contains("cut short");
    }
    assertThat(succeeds("report", write("cut.csv", whole.strip())).err()).isEmpty();
  }
}
