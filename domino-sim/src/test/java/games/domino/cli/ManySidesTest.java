package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tournaments of up to eight sides, with tied matches and penalties. */
class ManySidesTest extends CommandTestBase {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "random heaviest | block:players=5,award=one,rounds=3 | 50",
        "random heaviest | draw:players=6,set=9,award=own,rounds=60 | 42",
        "random heaviest | chicken-foot:players=7,rounds=0 | 98",
        "random heaviest | mexican-train:players=8,rounds=2 | 64",
        "random heaviest random heaviest random heaviest | block:players=5,target=50 | 60"
      })
  void aFileAloneGivesTheSummaryAndResumes(String entrants, String rules, int games)
      throws IOException {
    String run = entrants + " --seed 5 --record --rules " + rules + " --games ";
    Path file = folder.resolve("whole.csv");
    Cli whole = succeeds("run " + run + games + " --format json --out", file);
    assertThat(succeeds("report --format json", file).out()).isEqualTo(whole.out());
    assertThat(figures(whole, "score").stream().mapToDouble(Double::doubleValue).average())
        .hasValueCloseTo(
            1.0 / Integer.parseInt(rules.replaceAll(".*players=(\\d).*", "$1")), within(1e-9));
    succeeds("verify", file);

    List<String> lines = new ArrayList<>(Files.readAllLines(file));
    write("cut.csv", String.join("\n", lines.subList(0, lines.size() / 2)) + "\n3");
    assertThat(played("cut.csv", run + games + " --resume")).hasSameBinaryContentAs(file);
    Collections.shuffle(lines.subList(1, lines.size()), new Random(1));
    Path shuffled = write("shuffled.csv", String.join("\n", lines) + "\n");
    assertThat(succeeds("report --format json", shuffled).out()).isEqualTo(whole.out());
  }

  @Test
  void seedsOfEightSidesArePooledAndARowThatDiffersInTheLastSideIsRefused() throws IOException {
    String eight = "random heaviest --rules chicken-foot:players=8 --games 16 --seed ";
    Path first = played("1.csv", eight + 1);
    Cli pooled =
        succeeds("report", first, played("2.csv", eight + 2), "--html", folder.resolve("a.html"));
    assertThat(pooled.out()).contains("32 games", "4 deals, 2 seeds", "even share is 12.50%");
    assertThat(folder.resolve("a.html")).content().contains("heaviest#7", "penalty points less");
    Path changed = withCell(first, 2, "points7", points -> "" + (Integer.parseInt(points) ^ 1));
    assertRefused(command("report", first, changed), "game 0 of seed 1 differs");
  }

  @Test
  void theLastEntrantFillsTheTable() {
    Cli run = succeeds("run random heaviest --rules mexican-train:rounds=1 --games 24 --seed 1");
    assertThat(run.err())
        .contains("has 4 sides, so heaviest fills the table as heaviest#2, heaviest#3");
    assertThat(run.out()).contains("heaviest#3", "Among 4 sides an even share is 25.00%");
    assertThat(succeeds("run random heaviest --games 2 --seed 1").err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        // A match is shared by those with the best total, and a single round by all.
        "rounds=2 | rounds | 0.5 | 0.5 | 0 | 0 | -5",
        "rounds=2,award=own | rounds | 0 | 0 | 1 | -5 | 5",
        "target=9,award=own | target | 0 | 0 | 1 | -5 | 5",
        "award=own | blocked | 0.3333 | 0.3333 | 0.3333 | -5 | 5"
      })
  void aPointIsSharedAndAPositiveMarginIsGood(
      String options, String ending, double a, double b, double c, double marginA, double marginC)
      throws IOException {
    Cli report = succeeds("report --format json", nineNineFour(options, ending, c == 1));
    assertThat(figures(report, "score"))
        .zipSatisfy(
            List.of(a, b, c),
            (score, expected) -> assertThat(score).isCloseTo(expected, within(1e-4)));
    assertThat(figures(report, "meanMargin")).containsExactly(marginA, marginA, marginC);
    assertThat(figures(report, "losses").get(0)).isEqualTo(a == 0 ? 6 : 0);
  }

  @Test
  void aMatchWithOneBestTotalNeedsItsWinner() throws IOException {
    assertRefused(
        command("report", nineNineFour("rounds=2,award=own", "rounds", false)), "winner_side");
  }

  @Test
  void aForfeitAmongEightIsSharedBySevenAndWeighsTheBlank() throws IOException {
    Path file = folder.resolve("forfeits.csv");
    Cli run =
        succeeds(
            "run --rules draw:players=8,set=6,hand=3,blank=100,opening=free --games 40 --seed 1 --record --format json --out",
            file,
            javaBot("Bot.java", "return null;"),
            "heaviest");
    assertThat(figures(run, "score").get(1)).isCloseTo(1.0 / 7, within(1e-9));
    JsonObject untimed = run.json();
    untimed.remove("times");
    assertThat(succeeds("report --format json", file).json()).isEqualTo(untimed);
    assertThat(file).content().contains("side 7 forfeits");
    int withBlank = 0;
    for (String line : Files.readAllLines(file)) {
      if (line.contains("side 0 forfeits")) {
        List<String> cells = cells(line);
        // Counted from the end, since the rules hold commas.
        cells = cells.subList(0, cells.size() - 8);
        List<String> pips = cells.subList(cells.size() - 14, cells.size() - 6);
        String[] hands = cells.get(cells.size() - 2).split("/", -1);
        for (int side = 0; side < 8; side++) {
          boolean holdsBlank = hands[side].contains("0-0");
          assertThat(Integer.parseInt(pips.get(side)) >= 100).isEqualTo(holdsBlank);
          withBlank += holdsBlank ? 1 : 0;
        }
      }
    }
    assertThat(withBlank).isPositive();
  }

  /** One deal, in each game of which a and b have 9 points, and c has 4. */
  private Path nineNineFour(String options, String ending, boolean lastWins) throws IOException {
    StringBuilder text =
        new StringBuilder(
            "game,deal_id,seed,rules,leader,ending,winner_side,player0,points0,player1,points1,player2,points2,note\n");
    int game = 0;
    for (String seating : List.of("abc", "acb", "bac", "bca", "cab", "cba")) {
      text.append(game++ + ",0,1,\"draw:players=3," + options + "\",0," + ending + ",");
      text.append(lastWins ? "" + seating.indexOf('c') : "");
      seating.chars().forEach(name -> text.append("," + (char) name + (name == 'c' ? ",4" : ",9")));
      text.append(",\n");
    }
    return write("deal.csv", text.toString());
  }

  private static List<Double> figures(Cli summary, String key) {
    return summary.json().getAsJsonArray("players").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .map(player -> player.get(key).getAsDouble())
        .toList();
  }
}
