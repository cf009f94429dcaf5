package games.domino.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A broken bot loses its own games, and no more. */
@Timeout(300)
class BrokenBotsTest extends CommandTestBase {
  private static final String PATIENT = " --move-timeout 200 ";

  @Test
  void twoThatTakePointsFromEachOtherAreBothCalledUnbounded() {
    String run = "run heaviest random x=nobody y=noone --on-broken forfeit --games 20 --seed 1";
    assertThat(succeeds(run).out())
        .contains("x played no game to its end", "y played no game to its end");
  }

  @Test
  void anIsolatedBotHasTheSameRowsAndItsSeatsApart() throws IOException {
    Path bot =
        javaBot(
            "Bot.java",
            """
            int luck = random.nextInt(60) + moves++ / 1000;
            if (luck == 0) throw new IllegalStateException("ação " + moves);
            first = view.legalMoves().get(random.nextInt(view.legalMoves().size()));
            first = luck == 1 ? null : luck == 2 ? Move.parse("0-0U") : first;
            """
                + BotJars.ONE_CHAIR_ONLY
                + "} int moves; {");
    String run = "--games 40 --seed 1 --record heaviest " + bot;
    Path inside = played("inside.csv", run);
    assertThat(inside).content().contains("threw", "returned null", "illegal move", ",out,");
    Path file = folder.resolve("isolated.csv");
    Cli isolated = succeeds("run --isolate --threads 1" + PATIENT + run, "--out", file);
    assertThat(file).hasSameBinaryContentAs(inside);
    assertThat(isolated.err()).contains("threw in game", "Bot.choose(Bot.java:");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "while (asked) {} asked = true; return first; } boolean asked; { | 0.01 | timeout, no answer within 0.01 s",
        "System.exit(0); return first; | 200 | exited with status 0",
        "while (first != null) kept.add(new long[99]); return first; }"
            + " static java.util.List<long[]> kept = new java.util.LinkedList<>(); {"
            + " | 200 | ran out of its 16 MB of memory"
      })
  void aLoopAnExitOrALeakIsAForfeit(String body, String timeout, String cause) throws IOException {
    String run = "--isolate --bot-heap 16 --give-up-after 1 --games 4 --seed 1 --move-timeout ";
    List<String> rows =
        Files.readAllLines(
            played("games.csv", run + timeout + " heaviest", javaBot("Bot.java", body)));
    assertThat(rows.get(1)).contains("side 1 forfeits: " + cause);
    assertThat(rows.subList(2, 5)).allMatch(row -> row.contains("given up on after 1 forfeit"));
    assertThat(rows.subList(1, 5)).allMatch(row -> row.matches(".*,forfeit,\\d,heaviest,.*"));
  }

  @Test
  void aJarPlaysInAnotherProcessUnderAnyLimit() throws IOException {
    String body =
        "return ProcessHandle.current().pid() == %s ? null : first;"
            .formatted(ProcessHandle.current().pid());
    Path jar = new BotJars(folder).offering("mine", body, "");
    String run = "run mine random --games 2 --threads 1 ";
    assertThat(succeeds(run + "--players-path", jar).out()).contains("forfeited 2 of its 2");
    for (String flag : List.of("--isolate", PATIENT, "--bot-heap 64")) {
      assertThat(succeeds(run + flag + " --players-path", jar).out()).doesNotContain("FORFEITS");
    }
  }

  @Test
  void noPlayerOfAnIsolatedJarIsMadeInTheRunsJvm() throws IOException {
    Path jar = new BotJars(folder).offering("mine", "return first; } static { System.exit(1);", "");
    Cli run = command("run mine random --isolate --players-path", jar);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("mine cannot start: it exited with status 1");
  }

  @Test
  void listedBotsThatCannotStartForfeitUnlessTheyAreToStopTheRun() throws IOException {
    Path list =
        write(
            "class.csv",
            String.join(
                "\n",
                "name,spec",
                "sound,heaviest",
                "typo," + javaBot("Bot.java", "return frist;"),
                "crash," + shellBot("echo 'No module named torch' >&2; exit 1"),
                "missing,Missing.java",
                "damaged,mine"));
    Path jar = write("mine.jar", "no jar");
    String run = "run --games 4 --seed 1 --entrants " + list;
    assertRefused(command(run + " --on-broken stop"), "typo: ", "does not compile");
    assertRefused(command(run + " --on-broken stop --players-path", jar), "as a jar");

    Path file = folder.resolve("games.csv");
    Cli lenient = succeeds(run + " --record --players-path", jar, "--out", file);
    assertThat(lenient.err())
        .containsOnlyOnce("cannot find symbol")
        .contains("No module named torch")
        .contains("missing cannot start: cannot read Missing.java", "as a jar");
    assertThat(Files.readAllLines(file))
        .filteredOn(row -> row.contains("sound"))
        .hasSize(16)
        .allMatch(row -> row.matches(".*,forfeit,\\d,sound,.*"));
    succeeds("verify", file);
  }

  @Test
  void givingUpDependsNeitherOnThreadsNorOnResuming() throws IOException {
    // Streaks of four end at game 105 and 155, and the first of five at game 205.
    String bot =
        "flaky="
            + shellBot(
                "echo $game >> asked; [ $game -gt 100 ] &&"
                    + " [ $((game % 50)) -ge $((game < 200 ? 2 : 1)) ] && [ $((game % 50)) -le 5 ] && move=no");
    String run = "--give-up-after 5 --seed 1 heaviest --games ";
    Path one = played("one.csv", run + "400 --threads 1", bot);
    List<String> rows = Files.readAllLines(one).subList(1, 401);
    assertThat(rows.subList(0, 206)).noneMatch(row -> row.contains("given up"));
    assertThat(rows.subList(206, 400)).allMatch(row -> row.contains("5 forfeits in a row"));

    assertThat(played("four.csv", run + "400 --threads 4", bot)).hasSameBinaryContentAs(one);
    for (int games : new int[] {204, 210}) {
      played("parts.csv", run + games + " --threads 2 --resume", bot);
    }
    Files.delete(folder.resolve("asked"));
    assertThat(played("parts.csv", run + "400 --threads 3 --resume", bot))
        .hasSameBinaryContentAs(one);
    assertThat(Files.readAllLines(folder.resolve("asked")))
        .allMatch(game -> Integer.parseInt(game) <= 205);
  }

  @Test
  void processesAreCappedAndEachKeepsToOneSeat() throws IOException {
    String bot = shellBot("seat=${request#*'\"seat\":'}; echo \"$$ $1 ${seat%%,*}\" >> seats");
    Object[] four = {bot + " a", bot + " b", bot + " c", bot + " d"};
    String run = "--seed 1 --rules partnership:target=0 --games ";
    played("two.csv", run + "40 --threads 2", four);
    List<String> processes = Files.readAllLines(folder.resolve("pids"));
    assertThat(processes).hasSizeBetween(16, 31);
    assertThat(Files.readAllLines(folder.resolve("seats")).stream().distinct())
        .hasSameSizeAs(processes);
    assertThat(survivors()).isEmpty();
  }

  @Test
  void aLowCapEndsIdleProcessesAndChangesNoRow() throws IOException {
    String bot =
        shellBot(
            "[ -z \"$counted\" ] && counted=1 &&"
                + " for pid in $(cat pids); do kill -0 $pid 2>/dev/null && echo; done | wc -l >> alive");
    Object[] three = {bot + " a", bot + " b", bot + " c"};
    Path capped = played("capped.csv", "--seed 1 --games 4 --threads 1 --max-processes 3", three);
    assertThat(Files.readAllLines(folder.resolve("alive")))
        .hasSizeGreaterThan(6)
        .allMatch(alive -> Integer.parseInt(alive.strip()) <= 3);
    assertThat(played("free.csv", "--seed 1 --games 4", three)).hasSameBinaryContentAs(capped);
    assertThat(played("least.csv", "--seed 1 --games 4 --threads 2 --max-processes 1", three))
        .hasSameBinaryContentAs(capped);
    assertThat(survivors()).isEmpty();
  }

  @Test
  void aLaterEntrantThatCannotStartStopsTheRunBeforeTheFileIsTouched() throws IOException {
    Path old = write("old.csv", "last night's games");
    Cli run = command("run --force heaviest random random --out", old, shellBot("exit 1"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("before its first answer", "--on-broken forfeit");
    assertThat(old).hasContent("last night's games");
  }

  @Test
  void aLeakCostsOneGameAndItsClassesAreLoadedAnew() throws IOException {
    Path bot =
        javaBot(
            "Bot.java",
            "kept.add(new byte[1 << 18]); return first; } static java.util.List<byte[]> kept = new java.util.ArrayList<>(); {");
    String rows =
        Files.readString(
            played("games.csv", "--bot-heap 32 --games 80 --seed 1 --threads 1 heaviest", bot));
    assertThat(rows.lines().filter(row -> row.contains("forfeit")))
        .hasSizeBetween(2, 12)
        .allMatch(row -> row.contains("ran out of its 32 MB"));
  }

  @Test
  void aRunSaysWhomItIsWaitingFor() throws IOException {
    Path bot =
        javaBot(
            "Bot.java",
            "if (!slept && view.seat() == 0) try { slept = true; Thread.sleep(5000); } catch (Exception e) {} return first; } boolean slept; {");
    assertThat(succeeds("run --games 2 heaviest", "slow=" + bot).err())
        .contains("waiting for slow, for ");
  }
}
