package games.domino.cli.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import games.domino.core.Deal;
import games.domino.core.Rules;
import games.domino.sim.Tournament;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixedDealsTest extends CommandTestBase {
  private static final String RUN = "heaviest random --seed 1 --deals";
  private static final List<Deal> DEALS =
      LongStream.range(0, 3).mapToObj(seed -> Deal.shuffle(Rules.draw(), seed)).toList();

  @Test
  void eachDealIsPlayedInEverySeating() throws IOException {
    Path games = played("games.csv", RUN, deals("deal\n@0\n@1\n@2\n"));

    assertThat(column(games, "deal"))
        .isEqualTo(
            DEALS.stream()
                .flatMap(deal -> List.of(deal, deal).stream())
                .map(Deal::toString)
                .toList());
    assertThat(column(games, "deal_id")).containsExactly("0", "0", "1", "1", "2", "2");
    assertThat(succeeds("verify", games).out()).contains("6 games");
    assertThat(succeeds("replay --game 3", games).out())
        .contains("seat 0, random: " + DEALS.get(1).toString().replaceFirst(" /.*", ""));
  }

  @Test
  void theApiWritesTheSameFile() throws IOException {
    Path file = folder.resolve("api.csv");
    Tournament.builder()
        .entrant("heaviest")
        .entrant("random")
        .seed(1)
        .deals(DEALS)
        .output(file)
        .build()
        .run();
    assertThat(file).hasSameBinaryContentAs(played("games.csv", RUN, deals("deal\n@0\n@1\n@2")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFDeal\r\n@0\r\n\r\n @1 \r\n\"@2\"",
        "Hard deals\n\nwhy;DEAL\nheavy, no doubles;@0\nlight;@1\n;\n;@2\n",
        "deal\tnote\n@0\tfirst\n@1\tNA\ndeal\tnote\n@2\tjoined\n",
        "deal\n@0\n@1\ndeal\n@2"
      })
  void theFileMayBeAsPeopleLeaveIt(String text) throws IOException {
    Path plain = played("plain.csv", RUN, deals("deal\n@0\n@1\n@2\n"));
    Path file = deals(text);
    assertThat(played("games.csv", RUN, file)).hasSameBinaryContentAs(plain);
  }

  @ParameterizedTest
  @ValueSource(strings = {"draw", "puerto-rican", "mexican-train:rounds=3", "block:target=60"})
  void aRecordedFileGivesItsGamesAgain(String rules) throws IOException {
    String run = "random heaviest --seed 5 --rules " + rules;
    Path first = played("first.csv", run + " --games 24 --record");
    Path again = played("again.csv", run + " --deals", first);
    assertThat(column(again, "moves")).isEqualTo(column(first, "moves"));

    // Rounds that the file lacks are shuffled as the seed has them.
    Path openings = write("openings.csv", Files.readString(first).replaceAll(" ; [^,\n]*", ""));
    assertThat(column(played("opened.csv", run + " --deals", openings), "moves"))
        .isEqualTo(column(first, "moves"));
  }

  @Test
  void laterRoundsComeFromTheCellOnAnySeed() throws IOException {
    Path games = played("games.csv", "--rules draw:rounds=4 " + RUN, deals("deal\n@2 ; @0;@1\n"));
    assertThat(column(games, "deal"))
        .hasSize(2)
        .allMatch(cell -> cell.startsWith(withDeals("@2 ; @0 ; @1 ; ")));
  }

  @Test
  void gamesTakesTheFirstDealsAndNeverRepeatsOne() throws IOException {
    Path deals = deals("deal\n@0\n@1\n@2\n");
    assertThat(succeeds("run --games 4 " + RUN, deals).out()).startsWith("4 games");
    Cli more = succeeds("run --games 100 " + RUN, deals);
    assertThat(more.out()).startsWith("6 games");
    assertThat(more.err()).contains("100 games are cut to 6", "3 fixed deals");
  }

  @Test
  void aResumeNeedsTheSameDeals() throws IOException {
    Path deals = deals("deal\n@0\n@1\n@2\n");
    Path whole = played("whole.csv", RUN, deals);
    Path part = played("part.csv", "--games 2 " + RUN, deals);
    String before = Files.readString(part);

    Path other = write("other.csv", withDeals("deal\n@0\n@2\n@1\n"));
    assertRefused(command("run --resume " + RUN, other, "--out", part), "line 2", "deal_set");
    assertRefused(command("run heaviest random --record --resume --out", part), "columns");
    assertThat(part).hasContent(before);
    assertThat(played("part.csv", "--resume " + RUN, deals)).hasSameBinaryContentAs(whole);
  }

  @Test
  void aRowWithoutItsRecordingIsNotReplayedOnAShuffledDeal() throws IOException {
    Path games = played("games.csv", RUN, deals("deal\n@0\n"));
    write("games.csv", Files.readString(games).replace(",deal,moves", ",x,y"));
    assertRefused(command("replay", games), "line 2", "fixed deal");
  }

  @Test
  void faultsAreNamedBeforeAnythingIsWritten() throws IOException {
    Path out = folder.resolve("games.csv");
    String run = "run --out " + out + " " + RUN;
    assertRefused(
        command(run, deals("deal\n@0\n0-0 / 1-1\n")), "line 3, column deal", "not a deal");
    assertRefused(command(run, deals("n,deal\n1,@0\n2,\n")), "line 3, column deal");
    assertRefused(command(run, deals("deal\n@0\n"), "--rules", "partnership"), "line 2", "4 hands");
    assertRefused(command(run, deals("hands\n@0\n")), "expected the column 'deal'");
    assertRefused(command(run, deals("@0\ndeal\n@1\n")), "line 1 looks like a row");
    assertRefused(command(run, deals("deal\n")), "no deals in");
    assertRefused(command(run, folder.resolve("missing.csv")), "cannot read", "missing.csv");
    assertThat(out).doesNotExist();

    Tournament.Builder builder = Tournament.builder().entrant("random");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.deals(List.of()).build())
        .withMessageContaining("empty");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.deals(DEALS).rules(Rules.parse("partnership")).build())
        .withMessageStartingWith("deal 0: ");
  }

  @Test
  void theResultsNeverReplaceTheDeals() throws IOException {
    Path deals = deals("deal\n@0\n@1\n");
    String before = Files.readString(deals);
    assertRefused(command("run --force " + RUN, deals, "--out", deals), "deals.csv", "another");
    assertThat(deals).hasContent(before);
  }

  private Path deals(String text) throws IOException {
    return write("deals.csv", withDeals(text));
  }

  private static String withDeals(String text) {
    for (int n = 0; n < DEALS.size(); n++) {
      text = text.replace("@" + n, DEALS.get(n).toString());
    }
    return text;
  }

  private static List<String> column(Path file, String name) throws IOException {
    List<String> lines = Files.readAllLines(file);
    int index = cells(lines.get(0)).indexOf(name);
    return lines.stream().skip(1).map(line -> cells(line).get(index)).toList();
  }

  @Test
  void aDealWithItsHandsSwappedIsTheSameDeal() throws IOException {
    Deal swapped = Deal.of(Lists.reverse(DEALS.get(0).hands()), DEALS.get(0).boneyard());
    assertThat(succeeds("run " + RUN, deals("deal\n@0\n@1\n" + swapped)).out())
        .startsWith("4 games");
  }

  @Test
  void aDealThatAFileHoldsUnderTwoNumbersCountsOnce() throws IOException {
    Path games = played("games.csv", RUN, deals("deal\n@0\n@1\n"));
    String text = Files.readString(games);
    Path twice = write("twice.csv", text + text.replaceAll("(?m)^(\\d),(\\d),", "1$1,1$2,"));
    assertThat(succeeds("report", twice).out()).isEqualTo(succeeds("report", games).out());
  }
}
