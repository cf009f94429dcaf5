package games.domino.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import com.google.common.collect.Lists;
import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file gives the same results after a spreadsheet or an editor has saved it. */
class SavedByPeopleTest extends CommandTestBase {
  private static final String ACCENTED = "João€";

  static List<Named<Function<String, byte[]>>> ways() {
    return List.of(
        edit("BOM", text -> "\uFEFF" + text),
        edit("CRLF", text -> text.replace("\n", "\r\n")),
        edit("CR", text -> text.replace("\n", "\r")),
        edit("semicolons", text -> "sep=;\n" + text.replace(',', ';')),
        edit("tabs", text -> text.replace(',', '\t')),
        edit("spaces", text -> text.replace(",", " , ")),
        edit("quotes", eachLine(line -> "\"" + line.replace(",", "\",\"") + "\"")),
        edit(
            "header words", text -> text.replace("deal_id", "Deal ID ").replace("rules", " RULES")),
        edit("blank rows", text -> text.replace("\n", "\n\n,,,\n  \n")),
        edit("title", text -> "My \"best\" games, by rules\nRules,draw\n\n" + text),
        edit("reversed columns", eachLine(line -> String.join(",", Lists.reverse(cells(line))))),
        edit("extra columns", eachLine(line -> "x," + line + ",y,")),
        edit(
            "sorted rows",
            text ->
                text.lines().findFirst().orElseThrow()
                    + "\n"
                    + text.lines()
                        .skip(1)
                        .sorted((a, b) -> b.substring(9).compareTo(a.substring(9)))
                        .collect(joining("\n", "", "\n"))),
        edit("NA", text -> asWrittenByR(text) + "NA,NA,NA\n"),
        edit(
            "a comment of two lines",
            eachLine(line -> line + ",\"x\"")
                .andThen(
                    text -> text.replaceFirst("(\\d.*)\"x\"\n(?=1,)", "$1\"rules,game\ndeal\"\n"))),
        edit("12.0", text -> text.replaceAll("(?m)(?<=^|,)(\\d+)(?=,)", "$1.0")),
        edit("12,00", text -> text.replace(',', ';').replaceAll("(?<=;)(\\d+)(?=;)", "$1,00")),
        edit(
            "capitals",
            text ->
                text.toUpperCase(Locale.ROOT).replace(ACCENTED.toUpperCase(Locale.ROOT), ACCENTED)),
        edit("lower case", text -> text.replace('L', 'l').replace('R', 'r')),
        edit("split accents", text -> text.replaceFirst("ã", "a\u0303")));
  }

  private static Named<Function<String, byte[]>> edit(
      String name, Function<String, String> change) {
    return named(name, text -> change.apply(text).getBytes(UTF_8));
  }

  private static UnaryOperator<String> eachLine(UnaryOperator<String> change) {
    return text -> text.lines().map(change).collect(joining("\n", "", "\n"));
  }

  private static String asWrittenByR(String text) {
    return text.replaceAll("(?m)(?<=,)(?=,|$)", "NA");
  }

  @ParameterizedTest
  @MethodSource("ways")
  void reportVerifyAndReplayAgree(Function<String, byte[]> save) throws IOException {
    // Longer than the reader's buffers, with ties among its rows for their empty cells.
    String text =
        Files.readString(
                played("run.csv", "heaviest random --rules block --games 400 --seed 1 --record"))
            .replace("random", ACCENTED);
    Path original = write("original.csv", text);
    Path saved = Files.write(folder.resolve("saved.csv"), save.apply(text));
    Cli report = succeeds("report", saved);
    assertThat(report.out()).isEqualTo(succeeds("report", original).out()).contains(ACCENTED);
    assertThat(report.err()).isEmpty();
    assertThat(succeeds("verify", saved).out()).contains("all 400 games agree");
    assertThat(succeeds("replay --game 7", saved).out())
        .isEqualTo(succeeds("replay --game 7", original).out());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UTF-16",
        "UTF-16LE",
        "UTF-16BE",
        "x-UTF-16LE-BOM",
        "UTF-32",
        "windows-1252",
        "x-MacRoman"
      })
  void anotherEncodingIsRefused(String encoding) throws IOException {
    Path file = played("run.csv", "João=heaviest random --games 4 --seed 1 --record");
    Path saved = folder.resolve("saved.csv");
    Files.writeString(saved, Files.readString(file), Charset.forName(encoding));
    for (String words : List.of("report", "verify", "replay", "run random random --deals")) {
      assertRefused(command(words, saved), "saved.csv", "save it as UTF-8");
    }
    Files.write(file, Files.readAllBytes(saved), StandardOpenOption.APPEND);
    assertRefused(command("report", file), "run.csv line", "save it as UTF-8");
  }

  @Test
  void aRowMayBeCutShortAtAnyByte() throws IOException {
    Path whole =
        played("whole.csv", "João€=heaviest random --games 4 --rules draw:hand=9,reserve=2");
    byte[] bytes = Files.readAllBytes(whole);
    String summary = succeeds("report", whole).out();
    for (int end = bytes.length - 2; bytes[end - 1] != '\n'; end--) {
      Path cut = Files.write(folder.resolve("cut.csv"), Arrays.copyOf(bytes, end));
      Cli report = succeeds("report", cut, whole);
      assertThat(report.out()).isEqualTo(summary);
      assertThat(report.err()).contains("line 5 is cut short");
    }
  }

  @Test
  void aRowMayBeLongerThanACellOfSeveralLines() throws IOException {
    Path file = played("run.csv", "heaviest random --games 4 --seed 1");
    Path longer = withCell(file, 3, "note", note -> '"' + "x".repeat(17_000_000) + '"');
    assertThat(succeeds("report", longer)).isEqualTo(succeeds("report", file));
  }

  @Test
  void aStrayQuoteIsNotTakenForARowThatIsCutShort() throws IOException {
    Path file = played("run.csv", "heaviest random --games 10 --seed 1");
    String text = Files.readString(withCell(file, 6, "note", note -> "\"good game")).strip();
    assertRefused(
        command("report", write("stray.csv", text)), "line 6: a quoted cell is not closed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Total,,,,,,,,,,10,51,51,0,2,34,16,", ",,,,,,,,,,10,51", "Sum,61"})
  void aRowOfTotalsIsNamed(String totals) throws IOException {
    Path file = played("run.csv", "heaviest random --games 2 --seed 1 --record");
    Path summed = write("summed.csv", Files.readString(file) + totals + "\n");
    for (String words : List.of("report", "verify", "replay --game 2")) {
      assertRefused(command(words, summed), "line 4: '" + totals + "'", "row of totals");
    }
  }

  @Test
  void aRoundedSeedNeverMakesGamesCountTwice() throws IOException {
    Path file = played("run.csv", "heaviest random --games 2 --seed 123456789");
    Path rounded = write("rounded.csv", Files.readString(file).replace("123456789", "1.23E+08"));
    assertRefused(command("report", file, rounded), "line 2, column seed", "lost digits");
  }

  @Test
  void theLastLineEndMayBeMissing() throws IOException {
    Path file = played("run.csv", "heaviest random --games 4 --seed 1");
    assertThat(succeeds("report", write("unended.csv", Files.readString(file).strip())))
        .isEqualTo(succeeds("report", file));
  }

  @Test
  void anEntrantNamedNaWinsItsOwnGamesAndNoTies() throws IOException {
    Path file = played("run.csv", "heaviest random --rules block --games 400 --seed 1 --record");
    String text = Files.readString(file).replace("heaviest", "NA");
    Path saved = write("saved.csv", asWrittenByR(text));
    assertThat(saved).content().contains("blocked,NA,NA,", "out,0,NA,");
    assertThat(succeeds("report --format json", saved).out())
        .isEqualTo(succeeds("report --format json", file).out().replace("heaviest", "NA"));
    succeeds("verify", saved);
    succeeds("replay --format jsonl", saved);
    Path wrong = withCell(file, 2, "winner", winner -> "NA");
    assertRefused(command("report", wrong), "it says 'NA', but winner_side says");
    assertThat(command("verify", wrong).out()).contains("column winner: the file says NA");
  }

  @Test
  void aForfeitBeforeTheFirstMoveHasNaForItsMoves() throws IOException {
    Path bot = javaBot("Bot.java", "return null;");
    Path file =
        played("run.csv", "--rules block:players=3 --games 6 --seed 1 --record", bot, bot, bot);
    Path saved = write("saved.csv", asWrittenByR(Files.readString(file)));
    assertThat(saved).content().contains("forfeit,NA,NA,", ",NA,h");
    assertThat(succeeds("report", saved)).isEqualTo(succeeds("report", file));
    assertThat(succeeds("replay", saved)).isEqualTo(succeeds("replay", file));
    succeeds("verify", saved);
  }

  @Test
  void lineNumbersCountTitlesAndBlankLines() throws IOException {
    Path broken =
        withCell(
            played("run.csv", "heaviest random --games 4 --seed 1"), 3, "leader", leader -> "x");
    String text = "Title\r\n" + Files.readString(broken).replace("\n", "\r\n\r\n");
    assertRefused(command("report", write("titled.csv", text)), "line 6, column leader");
  }
}
