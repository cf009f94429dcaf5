package games.domino.cli.files;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Files long enough that report has forgotten their first rows before it meets the last. */
class LongFilesTest extends CommandTestBase {
  private Path games;
  private String summary;

  @BeforeEach
  void play() {
    games = folder.resolve("games.csv");
    summary = succeeds("run heaviest random --games 10000 --seed 5 --out", games).out();
  }

  @Test
  void rowsCountOnceInAnyOrder() throws IOException {
    assertThat(succeeds("report", games)).isEqualTo(new Cli(0, summary, ""));
    List<String> lines = new ArrayList<>(Files.readAllLines(games));
    Collections.shuffle(lines.subList(100, lines.size()), new Random(1));
    assertThat(succeeds("report", Files.write(folder.resolve("shuffled.csv"), lines)))
        .isEqualTo(new Cli(0, summary, ""));
  }

  @Test
  void aForgottenRowIsStillComparedWithItsRepeat() throws IOException {
    Cli twice = succeeds("report", games, write("empty.csv", ""), games);
    assertThat(twice.out()).isEqualTo(summary);
    assertThat(twice.err()).contains("counted once: 10000").containsOnlyOnce("holds no games");
    Path start = played("start.csv", "heaviest random --games 10 --seed 5");
    assertRefused(
        command("report", games, withCell(start, 9, "plays", plays -> "99")),
        "game 7 of seed 5 differs");
  }

  @Test
  void aGapLeavesOutItsDealAlone() throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(games));
    lines.remove(5001);
    Cli report = succeeds("report", Files.write(folder.resolve("gap.csv"), lines));
    assertThat(report.out()).startsWith("9998 games");
    assertThat(report.err()).contains("left out: 1, the first being deal 2500 of seed 5");
  }

  @Test
  void theLowestSeedOrdersTheEntrantsWhereverItComes() {
    Path lower = played("lower.csv", "random heaviest --games 10 --seed 1");
    assertThat(succeeds("report", games, lower).out())
        .isEqualTo(succeeds("report", lower, games).out())
        .contains("random against heaviest", "seed 5: 10000 games");
  }

  @Test
  void anEntrantMayFirstAppearLate() throws IOException {
    // The first games of many one-deal runs look like whole deals of two entrants.
    List<String> deal =
        Files.readAllLines(played("3.csv", "heaviest random tracker --games 2 --seed 777"));
    List<String> lines = new ArrayList<>(deal.subList(0, 1));
    for (String row : deal.subList(1, deal.size())) {
      for (int seed = 0; seed < 2100; seed++) {
        lines.add(row.replace(",777,", "," + seed + ","));
      }
    }
    assertThat(succeeds("report", Files.write(folder.resolve("late.csv"), lines)).out())
        .startsWith("12600 games of draw on 6300 deals");
  }
}
