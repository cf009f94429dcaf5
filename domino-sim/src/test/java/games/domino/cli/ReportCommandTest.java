package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportCommandTest extends CommandTestBase {
  private Path games;

  @BeforeEach
  void play() {
    games = played("games.csv", "heaviest random --games 200 --seed 1");
  }

  @Test
  void filesThatDifferInTheirSeedsArePooledInAnyOrder() {
    Path other = played("other.csv", "random heaviest --games 100 --seed 2");
    Cli pooled = succeeds("report --format json", games, other);
    assertThat(succeeds("report --format json", other, games).out()).isEqualTo(pooled.out());
    assertThat(pooled.json().get("seed").isJsonNull()).isTrue();
    assertThat(wins(pooled.json(), 0))
        .isEqualTo(
            wins(succeeds("report --format json", games).json(), 0)
                + wins(succeeds("report --format json", other).json(), 1));
    assertThat(succeeds("report", games, other).out())
        .contains("300 games", "seed 1: 200 games", "seed 2: 100 games");
  }

  private static long wins(JsonObject summary, int player) {
    return summary.getAsJsonArray("players").get(player).getAsJsonObject().get("wins").getAsLong();
  }

  @Test
  void aRepeatedRowCountsOnce() throws IOException {
    Cli twice = succeeds("report", write("twice.csv", Files.readString(games).repeat(2)));
    assertThat(twice.out()).isEqualTo(succeeds("report", games).out());
    assertThat(twice.err()).contains("counted once: 200", "line 203");
  }

  @Test
  void filesThatDoNotBelongTogetherAreRefused() throws IOException {
    assertRefused(
        command("report", games, played("b.csv", "heaviest random --seed 2 --rules block")),
        "it says block",
        "says draw");

    assertRefused(
        command("report", games, withCell(games, 9, "plays", plays -> "99")),
        "line 9",
        "game 7 of seed 1 differs");
    assertRefused(
        command("report", games, withCell(games, 9, "points0", points -> "2000")),
        "game 7 of seed 1 differs");
  }

  @Test
  void anIncompleteDealAndACutRowAreLeftOutWithWarnings() throws IOException {
    String text = Files.readString(games);
    Cli cut = succeeds("report", write("cut.csv", text.substring(0, text.length() - 20)));
    assertThat(cut.out()).isEqualTo(succeeds("run heaviest random --games 198 --seed 1").out());
    assertThat(cut.err()).contains("line 201 is cut short", "deal 99 of seed 1");
  }

  @Test
  void aFileCutAnywhereInItsLastRowPoolsWithItsWholeCopy() throws IOException {
    Path whole =
        played("whole.csv", "heaviest random --games 4 --seed 1 --rules draw:hand=9,reserve=2");
    String text = Files.readString(whole);
    String summary = succeeds("report", whole).out();
    for (int end = text.lastIndexOf('\n', text.length() - 2); end < text.length(); end++) {
      assertThat(succeeds("report", write("cut.csv", text.substring(0, end)), whole).out())
          .isEqualTo(summary);
    }
  }

  @Test
  void aJobThatHasWrittenNothingYetDoesNotStopTheReport() throws IOException {
    Cli report = succeeds("report", games, write("started.csv", ""));
    assertThat(report.out()).isEqualTo(succeeds("report", games).out());
    assertThat(report.err()).contains("started.csv holds no games");
  }

  @Test
  void playersKeepTheirOrderWithoutTheFirstGame() throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(games));
    lines.remove(1);
    assertThat(succeeds("report", write("rest.csv", String.join("\n", lines))).out())
        .contains("heaviest against random");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "points0 | n/a | line 2, column points0: expected a whole number, not 'n/a'",
        "points0 | 12.5 | line 2, column points0",
        "points0 | \"\" | line 2, column points0",
        "points0 | -1 | line 2, column points0",
        "game | 1.000 | decimal point or a thousands separator",
        "seed | 1.23457E+18 | lost digits",
        "seed | 99999999999999999999 | 64 bits",
        "leader | 2 | from 0 to 1, not 2",
        "winner_side | \"\" | line 2, column winner_side",
        "winner | nobody | line 2, column winner",
        "ending | won | expected out, blocked, target, rounds or forfeit",
        "rules | drew | line 2, column rules",
        "player0 | random | is on two sides",
        "player0 | heavy | is a name or a number mistyped",
        "note | a,b | more cells than the header"
      })
  void aCellThatCannotBeTrustedIsNamed(String column, String value, String message)
      throws IOException {
    assertRefused(command("report", withCell(games, 2, column, old -> value)), message);
  }

  @Test
  void filesThatAreNotResultsAreNamed() throws IOException {
    List<String> lines = Files.readAllLines(games);
    String header = lines.get(0) + "\n";
    assertRefused(command("report", folder.resolve("missing.csv")), "missing.csv: No such file");
    assertRefused(command("report", folder), "cannot read");
    assertRefused(command("report", write("empty.csv", "")), "it is empty");
    assertRefused(command("report", write("header.csv", header)), "no games");
    assertRefused(command("report", write("one.csv", header + lines.get(1))), "no deal");
    assertRefused(command("report", write("other.csv", "a,b\n1,2\n")), "no header");
    assertRefused(command("report", write("book.xlsx", "PK\3\4\24\0")), "workbook");
    assertRefused(
        command("report", write("less.csv", header.replace("leader", "x"))), "no column 'leader'");
    assertRefused(
        command("report", write("two.csv", header.replace("note", "Seed"))),
        "two columns are named 'seed'");
    assertRefused(
        command("report", write("quote.csv", header + "\"0,\n1,")),
        "line 2: a quoted cell is not closed");
    assertRefused(
        command(
            "report", write("long.csv", header + '"' + ("0".repeat(999) + "\n").repeat(17_000))),
        "line 2: a quoted cell is not closed within 16000000 characters");
    assertRefused(command("report", write("line.json", "0".repeat(17_000_000))), "no header");
    assertRefused(command("report", ""), "name is empty");
    assertRefused(
        command("report", write("sorted.csv", lines.get(1) + "\n" + header)),
        "move the header to the top");
  }

  @Test
  void thePageStandsAloneAndKeepsNamesText() throws IOException {
    Path hostile =
        write("hostile.csv", Files.readString(games).replace("random", "<script>x</script>&"));
    Path page = folder.resolve("page.html");
    succeeds("report", hostile, "--html", page);
    assertThat(Files.readString(page))
        .contains(
            "&lt;script&gt;x&lt;/script&gt;&amp;",
            "class=\"interval\"",
            "Spread of margins",
            "<title>ahead by")
        .doesNotContain("<script", "http:", "https:", "NaN");
    assertRefused(command("report", games, "--html", page), "--force");
    assertRefused(command("report --force", games, "--html", games), "would be lost");
    succeeds("report --force", games, "--html", page);
    assertThat(Files.readString(page)).contains("random");
  }

  @Test
  void aReplacedPageKeepsItsLinkAndItsPermissions() throws IOException {
    Path page = write("site/page.html", "old");
    Files.setPosixFilePermissions(page, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.html"), Path.of("site/page.html"));
    succeeds("report --force", games, "--html", link);
    assertThat(link).isSymbolicLink();
    assertThat(page).content().contains("Spread of margins");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(page)))
        .isEqualTo("rw-r-----");
    assertThat(page.getParent().toFile().list()).containsExactly("page.html");
  }

  @Test
  void aDashSendsThePageToStandardOutput() throws IOException {
    Path page = folder.resolve("page.html");
    String summary = succeeds("report", games, "--html", page).out();
    assertThat(succeeds("report --html -", games))
        .isEqualTo(new Cli(0, Files.readString(page), summary));
    assertRefused(command("report", games, "--html", ""), "--html is empty");
  }

  @Test
  void namesThatPandasTookForNumbersStillAgree() throws IOException {
    Path file = played("class.csv", "1001=heaviest 1002=random --games 20 --seed 1 --record");
    Path saved =
        write(
            "saved.csv",
            Files.readString(file)
                .replaceAll("(,[01],100[12]),(\\d+,\\d+,\\d+,\\d+,1,)", "$1.0,$2"));
    assertThat(saved).content().contains(",1002.0,");
    assertThat(succeeds("report", saved)).isEqualTo(succeeds("report", file));
    succeeds("verify", saved);
  }

  @ParameterizedTest
  @CsvSource({"stream, science", "stream, 2", "rotation, spring", "rotation, 1"})
  void aUsersOwnColumnIsNotTakenForOurs(String column, String cell) throws IOException {
    Path file = played("pairs.csv", "heaviest random --games 20 --seed 1 --rules partnership");
    String text = Files.readString(file).replace("\n", "," + cell + "\n");
    Path saved = write("saved.csv", text.replaceFirst(cell + "\n", column + "\n"));
    assertThat(succeeds("report", saved)).isEqualTo(succeeds("report", file));
    Cli replay = command("replay", saved);
    if (column.equals("stream")) {
      assertThat(replay.err()).contains("column stream");
    } else {
      assertThat(replay).isEqualTo(succeeds("replay", file));
    }
  }
}
