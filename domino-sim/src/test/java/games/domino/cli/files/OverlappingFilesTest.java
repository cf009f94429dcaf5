package games.domino.cli.files;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files whose entrants differ. */
class OverlappingFilesTest extends CommandTestBase {
  private static final String JSON = "report --format json";

  /** Each player's figures, without the list whose order follows that of the entrants. */
  private static Map<String, JsonObject> players(Cli summary) {
    Map<String, JsonObject> players =
        summary.json().getAsJsonArray("players").asList().stream()
            .map(JsonElement::getAsJsonObject)
            .collect(toMap(player -> player.get("name").getAsString(), player -> player));
    players.values().forEach(player -> player.remove("against"));
    return players;
  }

  private Path withoutLines(Path file, int from, int to) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(file));
    lines.subList(from - 1, to).clear();
    return Files.write(folder.resolve("less.csv"), lines);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a=heaviest b=random c=tracker | late=random | draw | 1 | 6",
        "a=heaviest b=random c=tracker | late=random | draw | 2 | 6",
        "a=heaviest+random b=random c=tracker | late=random+tracker | partnership | 1 | 6",
        "a=heaviest b=random c=random d=random | late=random | block:players=3 | 1 | 10",
        "a=heaviest b=random c=random d=random e=random | late=random | block:players=5 | 1 | 6"
      })
  void aLateEntryOnAnySeedPoolsInAnyOrder(
      String field, String late, String rules, int seed, int tables) throws IOException {
    String same = " --games 60 --rules " + rules + " --seed ";
    Path first = played("class.csv", field + same + 1);
    Path gauntlet = played("late.csv", late + " " + field + " --gauntlet" + same + seed);
    Cli pooled = succeeds(JSON, first, gauntlet);
    assertThat(pooled.err()).isEmpty();
    assertThat(pooled.json().get("games").getAsInt()).isEqualTo(60 * tables);
    assertThat(players(pooled).get("late").get("score"))
        .isEqualTo(players(succeeds(JSON, gauntlet)).get("late").get("score"));
    assertThat(succeeds(JSON, gauntlet, first)).isEqualTo(pooled);

    List<String> lines = new ArrayList<>(Files.readAllLines(first));
    Files.readAllLines(gauntlet).stream().skip(1).forEach(lines::add);
    Collections.shuffle(lines.subList(1, lines.size()), new Random(1));
    assertThat(succeeds(JSON, Files.write(folder.resolve("mixed.csv"), lines))).isEqualTo(pooled);
  }

  @ParameterizedTest
  @ValueSource(strings = {"draw", "draw:players=3"})
  void anEntrantIsWithdrawnByDeletingItsRows(String rules) throws IOException {
    Path file =
        played(
            "all.csv",
            "a=heaviest cheat=tracker b=random c=random --games 60 --seed 1 --rules " + rules);
    List<String> kept =
        Files.readAllLines(file).stream().filter(row -> !row.contains("cheat")).toList();
    Cli report = succeeds(JSON, Files.write(folder.resolve("kept.csv"), kept));
    assertThat(report.err()).isEmpty();
    assertThat(players(report)).containsOnlyKeys("a", "b", "c");
    assertThat(report.json().get("games").getAsInt()).isEqualTo(kept.size() - 1);
  }

  @Test
  void aGauntletReportsAsItRan() {
    Path file = folder.resolve("gauntlet.csv");
    Cli run = succeeds("run tracker heaviest random --gauntlet --games 100 --seed 1 --out", file);
    assertThat(succeeds("report", file).out())
        .isEqualTo(run.out())
        .contains("Not all entrants met");
    assertThat(succeeds(JSON, file).json().getAsJsonArray("players").asList())
        .extracting(player -> player.getAsJsonObject().getAsJsonArray("against").size())
        .containsExactly(2, 1, 1);
  }

  @Test
  void anEntrantMayJoinOnAnotherSeed() {
    Path first = played("1.csv", "heaviest random --games 100 --seed 1");
    Path second = played("2.csv", "tracker heaviest --games 60 --seed 2");
    Cli pooled = succeeds(JSON + " --anchor Random", second, first);
    assertThat(pooled.out()).containsSubsequence("\"deals\": 80", "\"anchor\": \"random\"");
    assertThat(players(pooled).get("random").get("ratingHigh").getAsDouble()).isZero();
    assertThat(players(pooled).get("tracker").get("scoreLow"))
        .isEqualTo(players(succeeds(JSON, second)).get("tracker").get("scoreLow"));
    assertRefused(command("report --anchor expert", first, second), "heaviest, random, tracker");
    assertRefused(command("report --anchor random", first), "three entrants");
  }

  @ParameterizedTest
  @CsvSource({
    "heaviest random, draw, repeated rows are counted once: 100",
    "random heaviest, draw, another run played on the same deal are left out: 100",
    "random+random heaviest+random, partnership:target=0, on the same deal are left out: 100"
  })
  void aSeatingThatTwoRunsPlayedOnOneDealCountsOnce(String again, String rules, String warning) {
    String same = " --games 100 --seed 1 --rules " + rules;
    Path first =
        played(
            "1.csv",
            (again.contains("+") ? "heaviest+random random+random" : "heaviest random") + same);
    Path second = played("2.csv", again + same);
    Cli pooled = succeeds("report", first, second);
    assertThat(pooled.out()).startsWith("100 games");
    assertThat(pooled.err()).contains(warning);
    assertThat(succeeds("report", second, first).out()).isEqualTo(pooled.out());
  }

  @Test
  void aBotThatHasChangedIsRefusedUnderItsOldName() {
    Path first = played("1.csv", "a=tracker b=heaviest c=random --games 20 --seed 1");
    Path again = played("2.csv", "c=tracker a=tracker b=heaviest --gauntlet --games 20 --seed 1");
    assertRefused(command("report", first, again), "1.csv line", "2.csv line", "another name");
  }

  @Test
  void groupsThatNeverMetAreNamedEverywhere() {
    Path first = played("1.csv", "a=tracker b=heaviest --games 20 --seed 1");
    Path second = played("2.csv", "c=heaviest d=random --games 20 --seed 1");
    String warning =
        "2 groups never met, so ratings compare only within a group: (a, b) and (c, d)";
    assertThat(succeeds("report", first, second).out()).contains(warning);
    assertThat(succeeds("report --html -", first, second).out().replaceAll("</?bdi>", ""))
        .contains(warning);
    Cli json = succeeds(JSON, first, second);
    assertThat(json.err()).contains(warning);
    assertThat(players(json).get("d").get("ratingGroup").getAsInt()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"draw, 2, 0", "draw, 9, 3", "block:players=3, 4, 0", "block:players=3, 12, 3"})
  void aDealThatLacksAGameIsLeftOutWhole(String rules, int line, int deal) throws IOException {
    Path file =
        played("four.csv", "heaviest random tracker random --games 12 --seed 1 --rules " + rules);
    Cli report = succeeds(JSON, withoutLines(file, line, line));
    assertThat(report.json().get("deals").getAsInt())
        .isEqualTo(succeeds(JSON, file).json().get("deals").getAsInt() - 1);
    assertThat(report.err()).contains("left out: 1, the first being deal " + deal + " of seed 1");
  }

  @Test
  void partnersNeedAllFourRotations() throws IOException {
    Path file =
        played(
            "pairs.csv", "heaviest+random random --games 8 --seed 1 --rules partnership:target=0");
    assertThat(succeeds("report", withoutLines(file, 8, 9)).out()).startsWith("4 games");
  }

  @Test
  void aLateEntryMayHavePlayedFewerDeals() throws IOException {
    Path first = played("class.csv", "a=heaviest b=random c=random --games 40 --seed 1");
    Path late = played("late.csv", "d=tracker a=heaviest b=random --gauntlet --games 20 --seed 1");
    assertThat(succeeds("report", first, late).out()).startsWith("160 games of draw on 60 deals");
    assertThat(succeeds("report", first, withoutLines(late, 40, 41)).out())
        .startsWith("158 games of draw on 60 deals");
  }

  @Test
  void aGameIsNotKnownByItsNumber() throws IOException {
    Path file = played("duel.csv", "heaviest random --games 20 --seed 1");
    Path renumbered = write("other.csv", Files.readString(file).replaceAll("(?m)^(\\d+),", "7$1,"));
    assertThat(succeeds("report", renumbered)).isEqualTo(succeeds("report", file));
    assertThat(succeeds("report", file, renumbered).out())
        .isEqualTo(succeeds("report", file).out());
  }

  @Test
  void fixedDealsPoolOnlyWithTheSameListAndCountOnce() {
    Path deals = played("deals.csv", "heaviest random --games 20 --seed 9 --record");
    Path first = played("1.csv", "heaviest random --seed 1 --deals", deals);
    assertThat(
            succeeds("report", first, played("2.csv", "tracker random --seed 2 --deals", deals))
                .out())
        .startsWith("40 games of draw on 10 deals");
    assertThat(
            succeeds("report", first, played("3.csv", "heaviest random --seed 2 --deals", deals))
                .out())
        .startsWith("20 games of draw on 10 deals");
    assertRefused(command("report", first, deals), "only with games on the same list");
  }

  @Test
  void manyFilesOfOneSeedPool() {
    Path file = played("duel.csv", "heaviest random --games 4 --seed 1");
    assertThat(succeeds("report", Collections.nCopies(250, file).toArray()).out())
        .isEqualTo(succeeds("report", file).out());
  }
}
