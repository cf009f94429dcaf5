package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The page that a run writes itself. */
class RunPageTest extends CommandTestBase {
  @Test
  void itHasTheTitleTheAnchorAndTheTimesThatAReportLacks() throws IOException {
    Path page = folder.resolve("page.html");
    String bot = "mine=" + javaBot("Bot.java", "return first;");
    Path file =
        played(
            "games.csv", "heaviest random --games 4 --anchor mine --title <A&B> --html", page, bot);
    assertThat(page)
        .content()
        .contains("<title>&lt;A&amp;B&gt;</title>", "<h1>&lt;A&amp;B&gt;</h1>", "mine</bdi> at 0")
        .containsPattern("(?s)time per decision.*>mine</td>\\s*<td>[\\d.]+ [um]?s<");
    assertThat(succeeds("report --html -", file).out()).doesNotContain("time per decision");
  }

  @Test
  void whatWouldFailInTheEndIsRefusedBeforeAnyGame() throws IOException {
    Path file = folder.resolve("games.csv");
    String run = "run heaviest random tracker --seed 1 --out";
    Path link = Files.createSymbolicLink(folder.resolve("link.html"), file.getFileName());
    assertRefused(command(run, file, "--anchor", "expert"), "'expert' is no entrant");
    assertRefused(command(run, file, "--title", "League"), "--title needs --html");
    assertRefused(command(run, file, "--html", file), "would be lost");
    assertRefused(command(run, file, "--html", link), "would be lost");
    assertRefused(command(run, file, "--html", write("old.html", "old")), "--force");
    assertRefused(command(run, file, "--html", folder.resolve("no/page.html")), "folder");
    assertThat(file).doesNotExist();
  }

  @Test
  void aResumeReplacesOnlyThePageOfItsOwnRun() throws IOException {
    Path page = folder.resolve("page.html");
    String run = "run heaviest random --resume --html " + page + " --out ";
    Path file = folder.resolve("games.csv");
    succeeds(run + file + " --games 10");
    succeeds(run + file + " --games 20");
    String own = Files.readString(page);
    assertThat(own).contains("20 games");

    assertRefused(command(run + folder.resolve("new.csv")), "is not a page of the run");
    assertRefused(
        command(run + played("other.csv", "heaviest random")), "is not a page of the run");
    assertThat(page).hasContent(own);
    write("page.html", "my essay");
    assertRefused(command(run + file), "is not a page of the run");
    assertThat(page).hasContent("my essay");
  }

  @Test
  void norThatOfOtherBotsUnderItsNames() {
    Path page = folder.resolve("page.html");
    played("1.csv", "a=tracker b=heaviest --games 2 --seed 1 --html", page);
    played("1.csv", "a=tracker b=heaviest --games 4 --resume --html", page);
    Path other = played("2.csv", "a=learned b=heaviest --games 2 --seed 1");
    assertRefused(
        command("run a=learned b=heaviest --resume --out", other, "--html", page), "is not a page");
  }
}
