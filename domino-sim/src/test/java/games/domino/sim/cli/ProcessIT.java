package games.domino.sim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged command line as a process: signals, pipes, locks, locales and full disks. */
@Timeout(120)
class ProcessIT extends CommandTestBase {
  private static final String ENDLESS =
      "run heaviest random --seed 1 --games 1000000000 --out games.csv";

  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void stopAll() {
    started.forEach(Process::destroyForcibly);
  }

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
          .contains("holds " + (text.lines().count() - 1) + " games; --resume");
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
    String bot = shellBot("trap '' TERM HUP; sleep 100 & echo $! >> pids; touch stuck; wait");
    Process run = start("", "", "run heaviest", bot);
    await(() -> Files.exists(folder.resolve("stuck")));
    assertThat(survivors()).hasSize(2);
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

  @Test
  void aHungJavaBotStopsTheRunReadyToResume() throws Exception {
    String hang =
        "while (view.seat() == 0 && view.hand().size() > 12) { Thread.onSpinWait(); } return first;";
    javaBot("Bot.java", hang);
    String run = "run Bot.java heaviest --seed 1 --games 200 --move-timeout 0.5 --out ";
    Cli hung = finish(start("", "", run + "games.csv"));
    assertThat(hung.status()).isEqualTo(1);
    assertThat(hung.err()).contains("Bot.java hangs in game", "--resume");
    javaBot("Bot.java", "return first;");
    assertThat(finish(start("", "", run + "games.csv --resume")).err()).contains("resuming");
    finish(start("", "", run + "whole.csv"));
    assertThat(folder.resolve("games.csv")).hasSameBinaryContentAs(folder.resolve("whole.csv"));
  }

  @Test
  void whatAJavaBotPrintsGoesToStandardError() throws Exception {
    javaBot("Bot.java", "System.out.println(\"thinking\"); return first;");
    Cli run = finish(start("", "", "run Bot.java heaviest --games 2 --format json"));
    assertThat(run.json().get("games").getAsInt()).isEqualTo(2);
    assertThat(run.err()).contains("thinking");
  }

  @Test
  void aJavaBotThatExitsCannotPassForSuccess() throws Exception {
    javaBot("Bot.java", "System.exit(0); return first;");
    Cli run = finish(start("", "", "run Bot.java heaviest"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("called System.exit");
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

  private Process start(String shellPrefix, String javaOptions, String words, Object... more)
      throws IOException {
    List<String> command = new ArrayList<>(List.of("sh", "-c", shellPrefix + " exec \"$@\"", "sh"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        arguments(javaOptions + " -XX:TieredStopAtLevel=1 -jar", System.getProperty("domino.jar")));
    command.addAll(arguments(words, more));
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(folder.resolve("err").toFile())
            .start();
    started.add(process);
    return process;
  }

  private Cli finish(Process process) throws Exception {
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Cli(process.waitFor(), out, Files.readString(folder.resolve("err")));
  }

  /** TERM stands in for Ctrl-C, whose INT a JVM ignores when its build runs in the background. */
  private static void signal(Process process, String signal) throws Exception {
    new ProcessBuilder("sh", "-c", "kill -s " + signal + " " + process.pid()).start().waitFor();
    process.waitFor();
  }

  /** Fails through the class's timeout if the condition never holds. */
  private static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(10);
    }
  }
}
