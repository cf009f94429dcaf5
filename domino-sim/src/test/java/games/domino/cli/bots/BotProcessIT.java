package games.domino.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.cli.Cli;
import games.domino.cli.PackagedTestBase;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What bots do to the JVM that runs them, and what its troubles do to them. */
class BotProcessIT extends PackagedTestBase {
  @Test
  void aHungJavaBotIsNamedAndTheRunCanBeStopped() throws Exception {
    javaBot("Bot.java", "while (view.hand().size() > 12) { Thread.onSpinWait(); } return first;");
    Process run = start("", "", "run Bot.java heaviest --seed 1 --games 2000 --out games.csv");
    await(() -> Files.readString(folder.resolve("err")).contains("waiting for Bot.java"));
    signal(run, "TERM");
    assertThat(finish(run).err()).contains("games.csv holds", "--resume");
  }

  @Test
  void whatAnIsolatedBotPrintsGoesToStandardErrorLabelledAndCapped() throws Exception {
    javaBot("loud/Bot.java", "for (int i = 0; i < 999; i++) System.out.println(i); return first;");
    javaBot("calm/Bot.java", "System.err.println(\"thinking\"); return first;");
    String entrants = "loud=loud/Bot.java calm=calm/Bot.java";
    Cli run = finish(start("", "", "run --games 10 --seed 1 --format json --isolate " + entrants));
    assertThat(run.json().get("games").getAsInt()).isEqualTo(10);
    assertThat(run.err())
        .contains("[loud] 998", "[calm] thinking", "the rest of what loud prints is dropped")
        .doesNotContain("[loud] thinking")
        .hasSizeLessThan(80_000);
  }

  @Test
  void whatAJavaBotPrintsCannotSteerOrCloseTheTerminal() throws Exception {
    javaBot(
        "Bot.java",
        "System.out.println(\"a\\033[2Jb\"); System.err.println(\"c\\u009b2Jd\");"
            + " System.out.close(); throw new Error(\"heard\");");
    assertThat(finish(start("", "", "run Bot.java heaviest --games 2")).err())
        .contains("a [2Jb", "c 2Jd", "threw in game 0: java.lang.Error: heard");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "System.exit(0); return first; | Bot.choose",
        "return first; } static { System.exit(0); | Bot.<clinit>",
        "return first; } Bot() { Runtime.getRuntime().exit(0); | Bot.<init>"
      })
  void aJavaBotThatExitsCannotPassForSuccess(String body, String place) throws Exception {
    javaBot("Bot.java", body);
    Cli run = finish(start("", "", "run Bot.java heaviest"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("called System.exit in " + place + "(Bot.java:5)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"run mine heaviest", "players"})
  void norCanAProvider(String command) throws Exception {
    Path jar = new BotJars(folder).offering("mine", "return first;", "static { System.exit(0); }");
    Cli run = finish(start("", "", command + " --players-path", jar));
    assertRefused(run, "cannot load the players in", "called System.exit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:+UseSerialGC", "-XX:+UseG1GC"})
  void aFullHeapStopsTheRunAndIsChargedToNobody(String collector) throws Exception {
    javaBot(
        "hog/Bot.java",
        "for (int i = 0; i < 100; i++) kept.add(new long[8]); return first; }"
            + " static java.util.List<long[]> kept = new java.util.LinkedList<>(); {");
    javaBot("fair/Bot.java", "scratch = new byte[20_000]; return first; } byte[] scratch; {");
    String run = "run hog/Bot.java fair/Bot.java --seed 1 --threads 2 --out games.csv --games ";
    Cli full = finish(start("", "-Xmx32m " + collector, run + 100_000));
    assertThat(full.status()).isEqualTo(1);
    assertThat(full.err()).contains("out of memory", "charged to nobody", "--resume");
    assertThat(Files.readString(folder.resolve("games.csv")))
        .endsWith("\n")
        .doesNotContain("forfeit");
  }

  @Test
  void aPauseOfTheRunMakesNoJavaBotLate() throws Exception {
    javaBot(
        "Bot.java",
        """
        try {
          if (!view.history().isEmpty() && ++moves == 3 && new java.io.File("thinking").mkdir()) {
            while (!new java.io.File("resumed").exists()) Thread.sleep(5);
          }
        } catch (InterruptedException e) {}
        return first; } int moves; {""");
    assertAPauseCostsNothing("Bot.java");
  }

  @Test
  void aPauseOfTheRunMakesNoProgramLate() throws Exception {
    assertAPauseCostsNothing(
        shellBot(
            "n=$((n + 1)); [ $n = 3 ] && touch thinking && until [ -e resumed ]; do sleep 0.01; done"));
  }

  private void assertAPauseCostsNothing(String bot) throws Exception {
    Process run = start("", "", "run --games 2 --seed 1 --move-timeout 2 heaviest", bot);
    await(() -> Files.exists(folder.resolve("thinking")));
    send("STOP", run);
    Thread.sleep(2500);
    send("CONT", run);
    write("resumed", "");
    assertThat(finish(run).out()).contains("Elo").doesNotContain("FORFEITS");
  }
}
