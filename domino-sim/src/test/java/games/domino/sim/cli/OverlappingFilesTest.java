package games.domino.sim.cli;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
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
        "a=heaviest b=random c=tracker | late=random | draw",
        "a=heaviest+random b=random c=tracker | late=random+tracker | partnership",
        "a=heaviest b=random c=random d=random | late=random | block:players=3",
        "a=heaviest b=random c=random d=random e=random | late=random | block:players=5"
      })
  void aLateEntryGivesTheFiguresOfAFreshRun(String field, String late, String rules)
      throws IOException {
    String same = " --league --games 200 --seed 1 --rules " + rules;
    Path first = played("class.csv", field + same);
    Path gauntlet = played("late.csv", late + " " + field + " --gauntlet" + same);
    Cli pooled = succeeds(JSON, first, gauntlet);
    assertThat(pooled.err()).isEmpty();
    assertThat(players(pooled))
        .isEqualTo(players(succeeds("run --format json " + late + " " + field + same)));

    assertThat(succeeds(JSON, gauntlet, first)).isEqualTo(pooled);
    List<String> lines = new ArrayList<>(Files.readAllLines(first));
    Files.readAllLines(gauntlet).stream().skip(1).forEach(lines::add);
    Collections.shuffle(lines.subList(1, lines.size()), new Random(1));
    assertThat(succeeds(JSON, Files.write(folder.resolve("mixed.csv"), lines))).isEqualTo(pooled);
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
    "--league, repeated rows are counted once: 100",
    "--no-league, another run played on the same deal are left out: 100"
  })
  void aPairingThatTwoRunsPlayedOnOneDealCountsOnce(String league, String warning) {
    String same = " --games 100 --seed 1 " + league;
    Path first = played("1.csv", "a=tracker b=heaviest c=random" + same);
    Path second = played("2.csv", "b=heaviest c=random d=random" + same);
    Cli pooled = succeeds("report", first, second);
    assertThat(pooled.out()).startsWith("500 games of draw on 50 deals");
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
    assertThat(succeeds("report --html -", first, second).out()).contains(warning);
    Cli json = succeeds(JSON, first, second);
    assertThat(json.err()).contains(warning);
    assertThat(players(json).get("d").get("ratingGroup").getAsInt()).isEqualTo(2);
  }

  /** Whole tables of a deal of six games, and single rows. */
  @ParameterizedTest
  @CsvSource({"2, 3, 0", "6, 7, 0", "8, 9, 1", "10, 11, 1", "12, 13, 1", "60, 61, 9", "61, 61, 9"})
  void aDealThatLacksATableIsLeftOutWhole(int from, int to, int deal) throws IOException {
    Path file = played("three.csv", "heaviest random tracker --games 20 --seed 1");
    Cli report = succeeds("report", withoutLines(file, from, to));
    assertThat(report.out()).startsWith("54 games of draw on 9 deals");
    assertThat(report.err()).contains("left out: 1, the first being deal " + deal + " of seed 1");
  }

  @Test
  void aLateEntryMayHavePlayedFewerDeals() throws IOException {
    Path first = played("class.csv", "a=heaviest b=random c=random --games 40 --seed 1");
    Path late = played("late.csv", "d=tracker a=heaviest b=random --gauntlet --games 20 --seed 1");
    assertThat(succeeds("report", first, late).out()).startsWith("160 games of draw on 20 deals");
    assertThat(succeeds("report", first, withoutLines(late, 40, 41)).out())
        .startsWith("150 games of draw on 19 deals");
  }

  @Test
  void dealNumbersThatWereOverwrittenAreRefused() throws IOException {
    String text = Files.readString(played("duel.csv", "heaviest random --games 20 --seed 1"));
    Path flat = write("flat.csv", text.replaceAll("(?m)^(\\d+),\\d+,", "$1,0,"));
    assertRefused(command("report", flat), "expected each seating once");
  }

  @Test
  void aTableWithAndWithoutRotationsIsRefused() {
    String same = " --rules partnership --games 8 --seed 1";
    Path plain = played("1.csv", "a=heaviest b=random c=random" + same);
    Path rotated = played("2.csv", "a=heaviest b=random d=random+heaviest" + same);
    assertRefused(
        command("report", plain, rotated), "a, b play deal 0 of seed 1 in other seatings");
  }

  @Test
  void fixedDealsPoolOnlyUnderOneSeedOfTheirOwn() {
    Path deals = played("deals.csv", "heaviest random --games 20 --seed 9 --record");
    Path first = played("1.csv", "heaviest random --seed 1 --deals", deals);
    assertThat(succeeds("report", first, played("2.csv", "tracker random --seed 1 --deals", deals)))
        .satisfies(pooled -> assertThat(pooled.out()).contains("tracker", "heaviest", "seed 1"));
    assertRefused(
        command("report", first, played("3.csv", "heaviest random --seed 2 --deals", deals)),
        "need the same seed");
    assertRefused(
        command("report", first, played("4.csv", "tracker random --games 20 --seed 1")),
        "need different seeds");
  }

  @Test
  void fixedDealsThatMayCountTwiceGetAWarning() throws IOException {
    Path study = played("study.csv", "heaviest random --games 20 --seed 9 --record");
    Path again = played("again.csv", "heaviest random --seed 1 --deals", study);
    assertThat(succeeds("report", again).err()).isEmpty();
    assertThat(succeeds("report", study, again).err()).contains("again.csv", "too narrow");
    Path withoutIds = write("list.csv", Files.readString(study).replace("deal_id", "other"));
    assertThat(succeeds("run heaviest random --seed 1 --deals", withoutIds).err())
        .contains("10 of the 20 deals repeat an earlier one");
  }

  @Test
  void theSameEntrantsInAnotherOrderAreNotTakenForAChangedBot() {
    Path first = played("1.csv", "heaviest random --games 20 --seed 1");
    Path second = played("2.csv", "random heaviest --games 20 --seed 1");
    assertRefused(command("report", first, second), "in another order need seeds of their own");
  }

  @Test
  void moreFilesOfOneSeedThanMayBeOpenStillPool() {
    Path file = played("duel.csv", "heaviest random --games 4 --seed 1");
    assertThat(succeeds("report", Collections.nCopies(250, file).toArray()).out())
        .isEqualTo(succeeds("report", file).out());
  }
}
