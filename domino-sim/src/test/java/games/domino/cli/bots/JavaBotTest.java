package games.domino.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import games.domino.core.Rules;
import games.domino.sim.Entrant;
import games.domino.sim.Tournament;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JavaBotTest extends CommandTestBase {
  @Test
  void theExamplePlaysEveryPreset() {
    Entrant example = Entrant.javaFile(Path.of("../examples/bots/MyBot.java"));
    for (Rules rules : Rules.presets()) {
      Tournament.Builder games = Tournament.builder().rules(rules).games(1).seed(1).threads(1);
      assertThat(games.entrant(example).onMessage(note -> {}).build().run().forfeits()).isZero();
    }
  }

  @Test
  void theExampleBeatsHeaviest() {
    var first =
        succeeds("run ../examples/bots/MyBot.java heaviest --games 10000 --seed 1 --format json")
            .json()
            .getAsJsonArray("players")
            .get(0)
            .getAsJsonObject();
    assertThat(first.get("scoreLow").getAsDouble()).isGreaterThan(0.5);
  }

  @Test
  void twoVersionsOfOneClassMeet() throws IOException {
    Path good = javaBot("v1/Bot.java", "return first;");
    Path bad = javaBot("v2/Bot.java", "return null;");
    assertThat(succeeds("run --games 10 --seed 1", good, bad).out())
        .contains("FORFEITS: " + bad + " forfeited 10 of its 10 games")
        .doesNotContain("FORFEITS: " + good);
  }

  @Test
  void compileErrorsReadAsJavacsDo() throws IOException {
    Path bot = javaBot("Bot.java", "return frist;");
    assertRefused(
        command("run heaviest", bot), bot + ":5: error: cannot find symbol", "return frist;", "^");
    assertRefused(
        command("run heaviest", write("Plain.java", "class Plain {}")),
        "0 top-level classes that implement");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "return null; | returned null",
        "return Move.parse(\"9-9L\"); | illegal move 9-9L",
        "throw new IllegalStateException(\"no\\nidea\"); | threw java.lang.IllegalStateException: no idea",
        "return choose(view, random); | threw java.lang.StackOverflowError",
        "return GameState.deal(Rules.draw(), 1).play(Move.pass()).legalMoves().get(0); | threw games.domino.core.IllegalMoveException"
      })
  void aBadMoveForfeitsTheGameAndNotTheRun(String body, String cause) throws IOException {
    Path file =
        played("games.csv", "--games 4 --seed 1 --record heaviest", javaBot("Bot.java", body));
    assertThat(Files.readAllLines(file).get(1))
        .contains(",forfeit,0,heaviest,", "side 1 forfeits: " + cause);
    assertThat(Files.readAllLines(file).get(4))
        .contains(",forfeit,1,heaviest,", "side 0 forfeits: " + cause);
    succeeds("verify", file);
    assertThat(succeeds("replay", file).out())
        .contains("Result: heaviest wins (side 1 forfeits: " + cause);
  }

  @Test
  void notesDoNotChangeAsTheJvmWarmsUp() throws IOException {
    Path bot = javaBot("Bot.java", "return (new Move[0])[view.seat()];");
    Path file = folder.resolve("games.csv");
    Cli run = succeeds("run --games 2 --seed 1 --out", file, "heaviest", bot);
    assertThat(Files.readAllLines(file).get(1))
        .contains("threw java.lang.ArrayIndexOutOfBoundsException,");
    assertThat(run.err()).containsOnlyOnce("out of bounds").contains("Bot.choose(Bot.java:5)");
  }

  @Test
  void aClassThatCannotBeInitializedIsNamedWithItsCause() throws IOException {
    String weights = "static int weight = Integer.parseInt(\"heavy\");";
    Cli refused = command("run heaviest", javaBot("Bot.java", "return first; } " + weights + " {"));
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("static initializer", "heavy").hasLineCount(1);
    Path nested =
        javaBot(
            "Bot.java",
            "class Weights { " + weights + " } return Weights.weight > 0 ? first : null;");
    Path file = folder.resolve("games.csv");
    assertThat(succeeds("run --games 4 --seed 1 --out", file, "heaviest", nested).err())
        .contains("heavy");
    assertThat(Files.readAllLines(file).subList(1, 5))
        .allMatch(row -> row.contains("threw java.lang.LinkageError,"));
  }

  @Test
  void aLateAnswerForfeits() throws IOException {
    Path bot =
        javaBot(
            "Bot.java",
            "if (view.history().size() > 1) try { Thread.sleep(300); } catch (Exception e) {} return first;");
    assertThat(
            Files.readString(
                played("games.csv", "--games 2 --seed 1 --move-timeout 0.05 heaviest", bot)))
        .contains("side 0 forfeits: timeout, no answer within 0.05 s", "side 1 forfeits: timeout");
  }

  @Test
  void noStaticFieldJoinsTwoSeatsOrThreads() throws IOException {
    Path bot = javaBot("Bot.java", BotJars.ONE_CHAIR_ONLY);
    assertThat(
            succeeds("run --games 2000 --seed 1 --threads 3 --rules partnership:target=0", bot, bot)
                .out())
        .doesNotContain("FORFEITS");
  }

  @Test
  void aLaterCopyThatCannotLoadStopsTheRun() throws IOException {
    String lock = folder.resolve("lock").toString();
    Path bot =
        javaBot(
            "Bot.java",
            "return first; } static { if (!new java.io.File(\"%s\").mkdir()) throw new Error(\"locked\");"
                .formatted(lock));
    Cli run = command("run heaviest", bot);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("for another seat", "java.lang.Error: locked", "--isolate");
    assertRefused(command("run heaviest", bot), bot + ": java.lang.Error: locked");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "throw new OutOfMemoryError(\"Metaspace\");",
        "throw new IllegalStateException(new OutOfMemoryError());",
        "throw new java.io.UncheckedIOException(new java.io.IOException(\"w.bin (Too many open files)\"));",
        "throw new InternalError();"
      })
  void aFaultOfWhatPlayersShareIsChargedToNobody(String body) throws IOException {
    Cli run = command("run heaviest", javaBot("Bot.java", body));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("charged to nobody");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void anInterruptLeftBehindDoesNotStrikeTheOpponent() throws IOException {
    Path rude = javaBot("rude/Bot.java", "Thread.currentThread().interrupt(); return first;");
    Path sleepy =
        javaBot(
            "sleepy/Bot.java",
            "try { Thread.sleep(1); } catch (Exception e) { return null; } return first;");
    assertThat(succeeds("run --games 4 --seed 1", rude, sleepy).out()).doesNotContain("FORFEITS");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Error a = new Error(), b = new Error(a); a.initCause(b); throw a;",
        "throw new Error() { public String getMessage() { throw new IllegalStateException(); } };"
      })
  void aBrokenExceptionIsAForfeitToo(String body) throws IOException {
    assertThat(succeeds("run --games 2 heaviest", javaBot("Bot.java", body)).out())
        .contains("forfeited 2 of its 2 games");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF"})
  void aSourceKeepsItsAccentsOrIsRefused(String start) throws IOException {
    Path bot = javaBot("Bot.java", "throw new Error(\"ação\");");
    String source = Files.readString(bot);
    Files.writeString(bot, start + source);
    assertThat(succeeds("run --games 2 heaviest", bot).err()).contains("Error: ação");
    Files.writeString(bot, source, StandardCharsets.ISO_8859_1);
    assertRefused(command("run heaviest", bot), "save it as UTF-8");
  }
}
