package games.domino.cli.files;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.cli.CommandTestBase;
import games.domino.sim.IfExists;
import games.domino.sim.Tournament;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResumeTest extends CommandTestBase {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "heaviest random",
        "random random heaviest --record --rules draw:players=3,target=30"
      })
  void aFileCutAnywhereIsFinishedToTheSameBytes(String players) throws IOException {
    String run = "run " + players + " --games 12 --seed 4 --out";
    Path whole = folder.resolve("whole.csv");
    String summary = succeeds(run, whole).out();
    String text = Files.readString(whole);
    for (int step = 0; step <= 60; step++) {
      Path cut = write("cut.csv", text.substring(0, text.length() * step / 60));
      assertThat(succeeds(run, cut, "--resume").out()).isEqualTo(summary);
      assertThat(cut).hasSameBinaryContentAs(whole);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x\u00A0",
        "\u202F",
        "x\uD83D",
        "",
        "NA",
        "\"",
        "x\uFEFF",
        ",game,deal_id,seed,rules"
      })
  void anyNameAndCauseReadBack(String text) {
    Path file = folder.resolve("games.csv");
    Tournament.Builder builder =
        Tournament.builder()
            .entrant("heaviest")
            .entrant(
                text + "!" + text,
                () ->
                    (view, random) -> {
                      throw new IllegalStateException(text);
                    })
            .onMessage(message -> {})
            .output(file, IfExists.RESUME);
    builder.games(4).build().run();
    assertThat(builder.games(8).build().run().forfeits()).isEqualTo(8);
    assertThat(succeeds("report --format json", file).json().get("forfeits").getAsInt())
        .isEqualTo(8);
  }

  @Test
  void itSaysWhoIsStillGivenUpOn() {
    List<String> messages = new ArrayList<>();
    Tournament.Builder builder =
        Tournament.builder()
            .entrant("heaviest")
            .entrant("mute", () -> (view, random) -> null)
            .giveUpAfter(3)
            .output(folder.resolve("games.csv"), IfExists.RESUME);
    builder.onMessage(message -> {}).games(4).build().run();
    builder.onMessage(messages::add).games(8).build().run();
    assertThat(messages)
        .filteredOn(message -> message.contains("given up"))
        .containsExactly(
            "mute is given up on after 3 forfeits in a row, and forfeits the rest of its games");
  }

  @Test
  void aRowMayBeOfAnyLength() throws IOException {
    // Stretched, because a match that fills such a row takes too long to play.
    String run = "heaviest random --seed 1 --record --games ";
    Path file =
        withCell(
            played("games.csv", run + 30),
            2,
            "moves",
            moves -> moves.replaceFirst(" ", " ".repeat(17_000_000)));
    String summary = succeeds("run " + run + "40 --resume --out", file).out();
    assertThat(succeeds("report", file).out()).isEqualTo(summary);
    assertThat(succeeds("verify", file).out()).contains("all 40 games agree");
  }

  @Test
  void moreGamesExtendAFileUnderItsOwnSeed() {
    Path whole = played("whole.csv", "heaviest random --games 3000 --seed 77");
    played("part.csv", "heaviest random --games 1000 --seed 77 --resume");
    assertThat(played("part.csv", "heaviest random --games 3000 --resume"))
        .hasSameBinaryContentAs(whole);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "heaviest random --seed 2 | 1 in the column seed, but this run has 2",
        "random heaviest | heaviest in the column player0, but this run has random",
        "heaviest random tracker | line 4",
        "heaviest random --rules block | draw in the column rules, but this run has block",
        "heaviest random --record | its columns are not this run's",
        "heaviest random --games 10 | ask for 100 games or more",
        "heaviest random --force | pass one of them"
      })
  void anotherRunsFileIsRefusedAndLeftAsItWas(String run, String message) throws IOException {
    String text =
        Files.readString(played("games.csv", "heaviest random --games 100 --seed 1"))
            + "100,50,1,dr";
    Path file = write("games.csv", text);
    assertRefused(command("run " + run + " --resume --out", file), message);
    assertThat(Files.readString(file)).isEqualTo(text);
  }

  @Test
  void filesThatARunDidNotWriteAreRefused() throws IOException {
    Path games = played("games.csv", "heaviest random --games 100 --seed 1");
    String resume = "run heaviest random --resume --out";
    assertRefused(
        command(resume, withCell(games, 5, "plays", plays -> plays + ".0")),
        "line 5",
        "has an editor saved");
    assertRefused(
        command(resume, withCell(games, 5, "game", game -> "2")), "line 5", "2 in the column game");
    Path notes = write("notes.txt", "no line end");
    assertRefused(command(resume, notes), "columns");
    assertThat(notes).hasContent("no line end");
  }

  @Test
  void aBotThatPlaysOtherwiseIsRefusedUnlessTheCheckIsOff() throws IOException {
    String bot = shellBot("[ -e moody ] && [ $game -gt 50 ] && move=forfeit");
    Path file = played("games.csv", "--games 100 --seed 1 heaviest", bot);
    String text = Files.readString(file);
    write("moody", "");
    assertRefused(
        command("run --games 200 --resume --out", file, "heaviest", bot),
        "games.csv line 82: cannot resume: the game no longer plays the same",
        "--no-replay-check");
    assertThat(file).hasContent(text);
    succeeds("run --games 200 --resume --no-replay-check --out", file, "heaviest", bot);
    assertThat(Files.readString(file)).startsWith(text).hasLineCount(201);
  }

  @Test
  void aProgramThatCrashesWhereTheRunResumesForfeitsAsItWouldHave() throws IOException {
    String bot = shellBot("[ $game -ge 2 ] && exit 3");
    Path whole = played("whole.csv", "--games 28 --seed 1 heaviest", bot);
    played("part.csv", "--games 24 --seed 1 heaviest", bot);
    assertThat(played("part.csv", "--games 28 --resume heaviest", bot))
        .hasSameBinaryContentAs(whole);
  }

  @Test
  void aForfeitOnTimeNeedNotRepeat() throws IOException {
    String bot = shellBot("[ -e late$game ] && rm late$game && sleep 30");
    write("late2", "");
    String run = "--seed 1 --threads 1 --move-timeout 1 --resume --games ";
    assertThat(Files.readString(played("games.csv", run + "4 heaviest", bot)))
        .containsOnlyOnce("timeout");
    assertThat(Files.readString(played("games.csv", run + "8 heaviest", bot))).hasLineCount(9);
    // Now it is the replay that is late.
    write("late6", "");
    assertThat(Files.readString(played("games.csv", run + "10 heaviest", bot))).hasLineCount(11);
  }

  @Test
  void linesThatSomeoneAddedAreNotLost() throws IOException {
    String text =
        Files.readString(played("games.csv", "heaviest random --games 4")) + "Looks fine\n";
    Path file = write("games.csv", text);
    assertRefused(command("run heaviest random --resume --out", file), "lines that no run wrote");
    assertThat(file).hasContent(text);
  }
}
