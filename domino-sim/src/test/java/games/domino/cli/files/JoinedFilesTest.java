package games.domino.cli.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files joined with cat read as they do one by one, if their headers are alike. */
class JoinedFilesTest extends CommandTestBase {
  private static final String RUN = "heaviest random --rules block --games 20 ";

  private Path first;
  private Path second;

  @BeforeEach
  void play() {
    first = played("first.csv", RUN + "--seed 1 --record");
    second = played("second.csv", RUN + "--seed 2 --record");
  }

  private Path joined(byte[]... parts) throws IOException {
    return Files.write(folder.resolve("joined.csv"), Bytes.concat(parts));
  }

  private Path cat(Path before, Path after) throws IOException {
    return joined(Files.readAllBytes(before), Files.readAllBytes(after));
  }

  private void assertReadsAsBoth(Path joined) {
    assertThat(succeeds("report", joined)).isEqualTo(succeeds("report", first, second));
    assertThat(succeeds("verify", joined).out()).contains("all 40 games agree");
  }

  @ParameterizedTest
  @MethodSource("games.domino.cli.files.SavedByPeopleTest#ways")
  void bothFilesMayBeSavedInAnyWay(Function<String, byte[]> save) throws IOException {
    assertReadsAsBoth(
        joined(save.apply(Files.readString(first)), save.apply(Files.readString(second))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\uFEFF\"GAME\"", "Second run, seed two\n\ngame", " Game "})
  void theSecondHeaderMayBeSpelledOtherwise(String start) throws IOException {
    String text = Files.readString(second).replaceFirst("game", start).replace("\n", "\r\n");
    assertReadsAsBoth(cat(first, write("other.csv", text)));
  }

  @Test
  void headersThatDifferAreRefused() throws IOException {
    String text = Files.readString(second);
    for (String other :
        List.of(
            text.replace("points0,points1", "points1,points0"),
            text.replace("points1", "x"),
            text.replace(",deal,moves", ""),
            text.replace(",moves", ",moves,more"),
            text.replace(',', ';'))) {
      Path joined = cat(first, write("other.csv", other));
      for (String words : List.of("report", "verify", "replay --game 99")) {
        assertRefused(command(words, joined), "line 22: this header differs from that on line 1");
      }
    }
  }

  @Test
  void rowsWithAnotherSeparatorAreNoTitles() throws IOException {
    String rows = Files.readString(second).replaceFirst(".*\n", "").replace(',', ';');
    assertRefused(command("report", cat(first, write("rows.csv", rows))), "line 22", "separator");
  }

  @Test
  void aColumnMayBeNamedByANumber() throws IOException {
    String both = Files.readString(first) + Files.readString(second);
    assertReadsAsBoth(write("more.csv", both.replace("\n", ",2026\n")));
  }

  @Test
  void aFileWithoutItsLastLineEndJoinsOneWithTheSameHeader() throws IOException {
    Path unended = write("unended.csv", Files.readString(first).strip());
    assertReadsAsBoth(cat(unended, second));
    assertReadsAsBoth(cat(unended, write("marked.csv", "\uFEFF" + Files.readString(second))));
    assertRefused(
        command("report", cat(unended, played("plain.csv", RUN + "--seed 2"))),
        "line 21",
        "a joined file a last line end");
  }

  @Test
  void aKilledRunsFileJoinsItsWholeCopy() throws IOException {
    Path whole = played("whole.csv", "heaviest random --games 4");
    String text = Files.readString(whole);
    String summary = succeeds("report", whole).out();
    for (int end = text.lastIndexOf('\n', text.length() - 2) + 2; end < text.length() - 1; end++) {
      Cli report = succeeds("report", write("joined.csv", text.substring(0, end) + text));
      assertThat(report.out()).isEqualTo(summary);
      assertThat(report.err()).contains("line 5 is cut short");
    }
  }

  @Test
  void noRowIsTakenForATitleOrAHeader() throws IOException {
    Path broken = write("broken.csv", Files.readString(first) + "20,10,1\n");
    assertRefused(command("report", cat(broken, second)), "line 22: '20,10,1' has no rules");
    Path stray = write("stray.csv", Files.readString(first) + "The end\n");
    assertThat(succeeds("report", stray)).isEqualTo(succeeds("report", first));
    Path named =
        write(
            "named.csv",
            Files.readString(first).replace("heaviest", "rules").replace("random", "game"));
    assertThat(succeeds("report", named).out()).contains("20 games", "rules against game");
  }

  @Test
  void runsOfOtherEntrantsOnOneSeedMayBeJoined() throws IOException {
    Path other =
        played("other.csv", "heaviest dice=random --rules block --games 20 --seed 1 --record");
    Cli pooled = succeeds("report", first, other);
    assertThat(pooled.out()).startsWith("40 games of block on 10 deals");
    assertThat(succeeds("report", cat(first, other))).isEqualTo(pooled);
  }

  @Test
  void aHeaderMayBeRepeatedWithinADeal() throws IOException {
    Path three = played("three.csv", "heaviest random tracker --games 4 --seed 1");
    String text = Files.readString(three);
    String header = text.substring(0, text.indexOf('\n') + 1);
    assertThat(succeeds("report", write("paged.csv", text.replace("\n", "\n" + header))))
        .isEqualTo(succeeds("report", three));
  }
}
