package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged command line as a process: signals, pipes, locks, locales and full disks. */
class ProcessIT extends PackagedTestBase {
  private static final String ENDLESS =
      "run heaviest random --seed 1 --games 1000000000 --out games.csv";

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void aKilledRunResumesToTheSameBytes(String signal) throws Exception {
    Path file = folder.resolve("games.csv");
    Process run = start("", "", ENDLESS);
    await(() -> Files.exists(file) && Files.size(file) > 100_000);
    signal(run, signal);
    String text = Files.readString(file);
    if (signal.equals("TERM")) {
      assertThat(text).endsWith(",\n");
      assertThat(finish(run).err())
          .contains("holds " + (text.lines().count() - 1) + " games; resume the run", "--resume");
    }
    String rest = "heaviest random --seed 1 --games " + (text.lines().count() + 1000);
    assertThat(Files.mismatch(played("games.csv", rest + " --resume"), played("whole.csv", rest)))
        .isEqualTo(-1);
  }

  @Test
  void aSecondRunCannotWriteTheFile() throws Exception {
    Path file = folder.resolve("games.csv");
    String bot = shellBot("[ $game = 2 ] && sleep 100");
    start("", "", "run --seed 1 --out games.csv heaviest", bot);
    await(() -> Files.exists(file) && Files.readAllLines(file).size() == 3);
    for (String flag : List.of("--resume", "--force")) {
      assertRefused(
          command("run --seed 1 " + flag + " --out", file, "heaviest", bot),
          "being written by another run");
    }
    assertThat(Files.readAllLines(file)).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void noChildOutlivesTheRun(String signal) throws Exception {
    String bot =
        shellBot(
            "trap '' TERM HUP; sleep 100 & echo $! >> pids;"
                + " (setsid sleep 100 & echo $! >> pids); touch stuck; wait");
    Process run = start("", "", "run heaviest", bot);
    await(() -> Files.exists(folder.resolve("stuck")));
    assertThat(survivors()).hasSize(3);
    signal(run, signal);
    for (int tries = 0; tries < 2000 && !survivors().isEmpty(); tries++) {
      Thread.sleep(10);
    }
    assertThat(survivors()).isEmpty();
  }

  @Test
  void aFullDiskLeavesWholeRowsThatResume() throws Exception {
    Cli full = finish(start("ulimit -f 400;", "", ENDLESS));
    assertThat(full.status()).isEqualTo(1);
    assertThat(full.err()).contains("cannot write games.csv: File too large", "--resume");
    assertThat(Files.readString(folder.resolve("games.csv"))).endsWith(",\n");
    String rest = "heaviest random --seed 1 --games 10000";
    assertThat(played("games.csv", rest + " --resume"))
        .hasSameBinaryContentAs(played("whole.csv", rest));
  }

  @Test
  void aClosedPipeEndsACommandInOneLine() throws Exception {
    played("games.csv", "heaviest random --games 100000 --seed 1");
    Process replay = start("", "", "replay games.csv --format jsonl");
    replay.getInputStream().close();
    assertThat(replay.waitFor()).isEqualTo(1);
    assertThat(Files.readString(folder.resolve("err")))
        .startsWith("domino: cannot write to standard output")
        .hasLineCount(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Duser.language=tr -Duser.country=TR",
        "-Duser.language=pt -Duser.country=BR",
        "-Duser.language=ar -Duser.country=EG"
      })
  void aSeedGivesTheSameBytesInAnyLocale(String locale) throws Exception {
    String run =
        "HEAVIEST tracker expert:samples=5 --rules ALL-FIVES:OPENING=HIGHEST,TARGET=50 --seed 1 --games 4 --record";
    Cli there =
        finish(start("export LC_ALL=C;", locale, "run " + run + " --format TEXT --out there.csv"));
    Path here = played("here.csv", run);
    assertThat(folder.resolve("there.csv")).hasSameBinaryContentAs(here);
    assertThat(there.out())
        .isEqualTo(succeeds("report", here, "--html", folder.resolve("here.html")).out());
    finish(start("", locale, "report there.csv --html there.html"));
    assertThat(folder.resolve("there.html")).hasSameBinaryContentAs(folder.resolve("here.html"));
  }
}
