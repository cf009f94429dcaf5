package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What replay shows of boards, points and ties. */
class TranscriptTest extends CommandTestBase {
  private String firstGame(String rules) {
    return succeeds(
            "replay", played("one.csv", "heaviest --games 1 --seed 4 --force --rules", rules))
        .out();
  }

  @Test
  void trainsShowTheirMarksAndOwners() {
    assertThat(firstGame("mexican-train:players=3,set=9,hand=6,rounds=1"))
        .containsSubsequence(
            "Round 1, scores [0, 0, 0]",
            "engine: 9-9",
            "13. seat 0  pass   @0: 9-7 (marker)",
            "28. seat 1  3-3@2  @2: 9-8 8-4 4-3 3-3 (marker) (open-double)",
            "seat 2     @2: 9-8 8-4",
            "Mexican    @3: 9-2 2-7",
            "(rounds), penalty points")
        .doesNotContain(" 9-9 ");
  }

  @Test
  void toesShowWhatTheyGrowFrom() {
    assertThat(firstGame("chicken-foot:players=2,hand=4,rounds=0"))
        .contains("from 9-9   @2: 9-1 1-8 8-5", "heaviest#2 wins (out), penalty points 8 to 0");
  }

  @Test
  void pointsComeWithTheirReasons() {
    assertThat(firstGame("dominican:target=60"))
        .contains("heaviest#2: pips 6, capicua 25", "(scores 25: all-pass 25)");
    assertThat(firstGame("fives-and-threes:target=12"))
        .contains("(scores 3: threes 3)", "heaviest: fives 3, threes 6, out 1");
  }

  @Test
  void aTiedMatchNamesThoseWhoShareIt() throws IOException {
    Path file =
        played("ties.csv", "random --games 30 --seed 1 --rules block:players=3,award=one,rounds=2");
    List<String> tied =
        cells(
            Files.readAllLines(file).stream()
                .filter(line -> line.contains(",rounds,,,1,0,1,"))
                .findFirst()
                .orElseThrow());
    assertThat(succeeds("replay", file, "--game", tied.get(0)).out())
        .contains(
            "Result: " + tied.get(6) + " and " + tied.get(8) + " tie (rounds), points 1 to 0 to 1");
  }
}
