package games.domino.sim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The forms of result file that came with 0.2.0. The stored ones are never regenerated. */
class StoredFormsTest extends CommandTestBase {
  private static final Path STORED = Path.of("src/test/resources/compatibility/0.2.0");

  static Stream<Arguments> runs() {
    return Stream.of(
        Arguments.of("gauntlet.csv", "random heaviest random heaviest --gauntlet --games 4"),
        Arguments.of("league.csv", "coin=random Été=random heavy=heaviest --games 4 --record"),
        Arguments.of(
            "late.csv", "dice=random coin=random Été=random heavy=heaviest --gauntlet --games 4"),
        Arguments.of(
            "square.csv",
            "random heaviest random heaviest random --league --games 20 --rules draw:players=5,hand=5"),
        Arguments.of(
            "partners.csv",
            "heaviest+random random+random --games 8 --rules partnership:target=30"),
        Arguments.of(
            "fixed.csv",
            "pair=random+heaviest random heaviest --gauntlet --rules partnership:target=50 --deals "
                + STORED.resolve("deals.csv")));
  }

  @ParameterizedTest
  @MethodSource("runs")
  void aSeedGivesTheSameBytesOnAnyThreads(String name, String run) {
    for (int threads : new int[] {1, 3}) {
      assertThat(played(threads + name, run + " --seed 1 --threads " + threads))
          .hasSameBinaryContentAs(STORED.resolve(name));
    }
  }

  @ParameterizedTest
  @MethodSource("runs")
  void aFileCutAnywhereResumesToTheSameBytes(String name, String run) throws IOException {
    String whole = Files.readString(STORED.resolve(name));
    for (int step = 0; step <= 12; step++) {
      write(name, whole.substring(0, whole.length() * step / 12));
      assertThat(played(name, run + " --seed 1 --resume")).hasContent(whole);
    }
  }

  @ParameterizedTest
  @MethodSource("runs")
  void aReportSaysWhatTheRunDid(String name, String run) {
    assertThat(succeeds("report", STORED.resolve(name)).out().lines())
        .containsExactlyInAnyOrderElementsOf(
            succeeds("run --seed 1 " + run.replace("--record", "")).out().lines().toList());
  }

  @ParameterizedTest
  @MethodSource("runs")
  void recordedGamesVerify(String name, String run) {
    succeeds("verify", played(name, run.replace("--record", "") + " --seed 1 --record"));
  }

  /** Playing again checks each row's result, and gives the same moves and seeds as a recording. */
  @Test
  void rowsOfBuiltInPlayersReplayUnrecorded() {
    runs()
        .map(Arguments::get)
        .filter(run -> List.of("gauntlet.csv", "square.csv", "partners.csv").contains(run[0]))
        .forEach(
            run -> {
              Path recorded = played((String) run[0], run[1] + " --seed 1 --record");
              assertThat(succeeds("replay --format jsonl", STORED.resolve((String) run[0])).out())
                  .isEqualTo(succeeds("replay --format jsonl", recorded).out());
            });
  }

  @Test
  void aLeagueAndItsLateEntryAreRatedAsAFreshRun() {
    Cli pooled = succeeds("report", STORED.resolve("league.csv"), STORED.resolve("late.csv"));
    Cli fresh =
        succeeds("run coin=random Été=random heavy=heaviest dice=random --games 4 --seed 1");
    assertThat(pooled.out()).contains("rating").isEqualTo(fresh.out());
  }

  @Test
  void aTranscriptNamesThePartners() {
    assertThat(succeeds("replay --game 1", STORED.resolve("partners.csv")).out())
        .containsSubsequence(
            "seat 0, random#2:", "seat 1, heaviest:", "seat 2, random:", "seat 3, random:");
  }

  @Test
  void trainingDataHasTheSeedsThatAProgramWasSent() throws IOException {
    String program = shellBot("echo \"$request\" >> requests");
    Path games = played("games.csv", "--league --record --games 2 --threads 1 random", program);
    assertThat(seeds(succeeds("replay --format jsonl", games).out()))
        .containsSubsequence(seeds(Files.readString(folder.resolve("requests"))));
  }

  private static List<Long> seeds(String lines) {
    return lines
        .lines()
        .map(line -> JsonParser.parseString(line).getAsJsonObject().get("seed").getAsLong())
        .toList();
  }

  @Test
  void aResumeUnderOtherSettingsIsRefused() throws IOException {
    String gauntlet = "random heaviest random heaviest --games 8";
    assertNotResumed("gauntlet.csv", gauntlet, "--gauntlet");
    assertNotResumed("gauntlet.csv", gauntlet + " --gauntlet --league", "line 2");
    assertNotResumed("gauntlet.csv", gauntlet + " random --gauntlet", "line 8");
    assertNotResumed(
        "league.csv", "coin=random Été=random heavy=heaviest --record --no-league", "--league");
    assertNotResumed(
        "league.csv", "coin=random Été=random heavy=heaviest --record --gauntlet", "line 6");
    assertNotResumed(
        "fixed.csv",
        "pair=heaviest+random random heaviest --gauntlet --rules partnership:target=50 --deals "
            + STORED.resolve("deals.csv"),
        "the seats");
  }

  private void assertNotResumed(String name, String run, String reason) throws IOException {
    Path file = write(name, Files.readString(STORED.resolve(name)));
    assertRefused(
        command("run --seed 1 --resume " + run + " --out", file), "cannot resume", reason);
    assertThat(file).hasSameBinaryContentAs(STORED.resolve(name));
  }

  @Test
  void aLastRowThatIsCutInItsLaterColumnsIsLeftOut() throws IOException {
    String whole = Files.readString(STORED.resolve("fixed.csv"));
    int note = whole.lastIndexOf(",,");
    int stream = whole.lastIndexOf(',');
    for (int end : new int[] {note, note + 40, stream - 30, stream - 3, stream + 1}) {
      Cli report = succeeds("report", write("cut.csv", whole.substring(0, end)));
      assertThat(report.err()).contains("cut short");
    }
    assertThat(succeeds("report", write("cut.csv", whole.strip())).err()).isEmpty();
  }
}
