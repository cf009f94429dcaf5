package games.domino.sim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/**
 * Result files of earlier releases. They are never regenerated: a failure here is a broken promise.
 */
class StoredResultsTest extends CommandTestBase {
  private static final Path STORED = Path.of("src/test/resources/compatibility/0.1.0");

  @Test
  void aSeedStillGivesTheSameBytes() {
    assertThat(played("draw.csv", "heaviest random --games 100 --seed 1"))
        .hasSameBinaryContentAs(STORED.resolve("draw.csv"));
    assertThat(
            played(
                "three.csv",
                "random heaviest random heaviest --games 6 --seed -7 --record --rules all-fives:players=3,target=50"))
        .hasSameBinaryContentAs(STORED.resolve("three.csv"));
  }

  @Test
  void everyKeyOfTheSummaryKeepsItsValue() throws IOException {
    for (String name : new String[] {"draw", "three", "forfeits"}) {
      assertThat(
              succeeds("report --format json", STORED.resolve(name + ".csv"))
                  .out()
                  .lines()
                  .map(StoredResultsTest::bare))
          .containsSubsequence(
              Files.readAllLines(STORED.resolve(name + ".json")).stream()
                  .map(StoredResultsTest::bare)
                  .toList());
    }
  }

  @Test
  void programsAndTrainingDataGetTheSameBytes() throws IOException {
    String decisions =
        succeeds("replay --format jsonl --game 3", STORED.resolve("draw.csv")).out()
            + succeeds("replay --format jsonl", STORED.resolve("three.csv")).out();
    assertThat(decisions.lines().toList())
        .containsAll(Files.readAllLines(STORED.resolve("decisions.jsonl")));
  }

  private static String bare(String line) {
    return line.replaceFirst(",$", "");
  }

  @Test
  void theyStillVerifyReplayAndResume() throws IOException {
    succeeds("verify", STORED.resolve("three.csv"), STORED.resolve("forfeits.csv"));
    succeeds("replay --format jsonl", STORED.resolve("draw.csv"));
    Files.copy(STORED.resolve("draw.csv"), folder.resolve("resumed.csv"));
    assertThat(played("resumed.csv", "heaviest random --games 200 --resume"))
        .hasSameBinaryContentAs(played("whole.csv", "heaviest random --games 200 --seed 1"));
  }
}
