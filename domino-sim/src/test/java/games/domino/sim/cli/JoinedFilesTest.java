package games.domino.sim.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import games.domino.core.Deal;
import games.domino.core.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files joined with cat read as they do one by one. */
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
  @MethodSource("games.domino.sim.cli.SavedByPeopleTest#ways")
  void theSecondFileMayBeSavedInAnyWay(Function<String, byte[]> save) throws IOException {
    assertReadsAsBoth(joined(Files.readAllBytes(first), save.apply(Files.readString(second))));
  }

  @ParameterizedTest
  @MethodSource("games.domino.sim.cli.SavedByPeopleTest#ways")
  void theFirstFileMayBeSavedInAnyWay(Function<String, byte[]> save) throws IOException {
    assertReadsAsBoth(joined(save.apply(Files.readString(first)), Files.readAllBytes(second)));
  }

  @Test
  void swappedColumnsAreReadByTheirOwnHeader() throws IOException {
    String swapped =
        Files.readString(second).replaceAll("(?m)^((?:[^,]*,){10})([^,]*,)([^,]*,)", "$1$3$2");
    assertThat(swapped).contains("points1,points0");
    Path joined = cat(first, write("swapped.csv", swapped));
    assertReadsAsBoth(joined);
    assertThat(succeeds("replay --format jsonl", joined).out())
        .isEqualTo(
            succeeds("replay --format jsonl", first).out()
                + succeeds("replay --format jsonl", second).out());
  }

  @Test
  void byteOrdersMayDiffer() throws IOException {
    byte[] littleEndian = ("\uFEFF" + Files.readString(first)).getBytes(UTF_16LE);
    assertReadsAsBoth(joined(littleEndian, Files.readString(second).getBytes(UTF_16)));
  }

  @Test
  void aColumnMayBeNamedByANumber() throws IOException {
    assertReadsAsBoth(
        cat(first, write("more.csv", Files.readString(second).replace("\n", ",2026\n"))));
  }

  @Test
  void aPlainFileJoinsARecordedOne() throws IOException {
    Path plain = played("plain.csv", RUN + "--seed 2");
    String pooled = succeeds("report", first, second).out();
    assertThat(succeeds("report", cat(plain, first)).out()).isEqualTo(pooled);
    Path joined = cat(first, plain);
    assertThat(succeeds("report", joined).out()).isEqualTo(pooled);
    assertThat(succeeds("replay --format jsonl", joined).out())
        .endsWith(succeeds("replay --format jsonl", second).out());
    assertRefused(command("verify", joined), "joined.csv line 22", "nothing to replay");
  }

  @Test
  void verifyTellsEachPartsLayoutByItsHeader() throws IOException {
    String perft = "rules,deal,depth,leaves\nblock," + Deal.shuffle(Rules.block(), 1) + ",0,";
    assertThat(succeeds("verify", cat(first, write("perft.csv", perft + 1))).out())
        .contains("all 21 games and perft counts agree");
    assertThat(command("verify", cat(first, write("perft.csv", perft + 2))).out())
        .contains("line 23, column leaves");
  }

  @Test
  void aFileWithoutItsLastLineEndJoinsOneWithTheSameHeader() throws IOException {
    Path unended = write("unended.csv", Files.readString(first).strip());
    assertReadsAsBoth(cat(unended, second));
    assertRefused(
        command("report", cat(unended, played("plain.csv", RUN + "--seed 2"))),
        "line 21: a header starts within the row");
  }

  @Test
  void aKilledRunsFileJoinsItsWholeCopy() throws IOException {
    Path whole = played("whole.csv", "heaviest random --games 4 --rules draw:hand=9,reserve=2");
    String text = Files.readString(whole);
    String summary = succeeds("report", whole).out();
    for (int end = text.lastIndexOf('\n', text.length() - 2) + 2; end < text.length() - 1; end++) {
      Cli report = succeeds("report", write("joined.csv", text.substring(0, end) + text));
      assertThat(report.out()).isEqualTo(summary);
      assertThat(report.err()).contains("line 5 is cut short");
    }
  }

  @Test
  void aLaterHeaderNeedsTheSameColumnsAsTheFirst() throws IOException {
    Path lacking = write("less.csv", Files.readString(second).replace("points1", "x"));
    assertRefused(command("report", cat(first, lacking)), "line 22", "no column 'points1'");
  }

  @Test
  void noRowIsTakenForATitleOrAHeader() throws IOException {
    Path broken = write("broken.csv", Files.readString(first) + "20,10,1\n");
    assertRefused(command("report", cat(broken, second)), "line 22", "ends before column rules");
    Path stray = write("stray.csv", Files.readString(first) + "The end\n");
    assertRefused(command("report", stray), "line 22", "ends before column rules");
    Path named =
        write(
            "named.csv",
            Files.readString(first).replace("heaviest", "rules").replace("random", "game"));
    assertThat(succeeds("report", named).out()).contains("20 games", "rules against game");
  }

  @Test
  void runsOfOtherEntrantsOnOneSeedMayBeJoined() throws IOException {
    Path other = played("other.csv", "heaviest tracker --rules block --games 20 --seed 1");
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
