package games.domino.sim.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaBotTest extends CommandTestBase {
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
        .endsWith("threw java.lang.ArrayIndexOutOfBoundsException");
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
        .allMatch(row -> row.endsWith("threw java.lang.LinkageError"));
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

  public static final class NthProvider implements PlayerProvider {
    @Override
    public String name() {
      return "nth";
    }

    @Override
    public Map<String, String> options() {
      return Map.of("n", "0", "salt", "");
    }

    @Override
    public Player create(Map<String, String> options) {
      int n = Integer.parseInt(options.get("n"));
      return (view, random) -> view.legalMoves().get(n % view.legalMoves().size());
    }
  }

  @Test
  void aJarAddsItsProviders() throws IOException {
    Path jar = jarOffering(NthProvider.class.getName());
    assertThat(succeeds("players --players-path", jar).out()).contains("nth:n=0,salt=");
    assertThat(succeeds("run NTH:salt=x,n=1 nth --seed 1 --players-path", jar).out())
        .contains("nth:n=1,salt=x against nth: Elo");
    assertRefused(command("run nth random"), "unknown player 'nth'");
    assertRefused(command("players --players-path", jarOffering("no.Such")), "no.Such");
    assertRefused(command("players --players-path", jarOffering("")), "no players in");
    assertRefused(command("players --players-path", write("text.jar", "text")), "as a jar");
  }

  private Path jarOffering(String provider) throws IOException {
    Path jar = Files.createTempFile(folder, "bots", ".jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("META-INF/services/" + PlayerProvider.class.getName()));
      out.write(provider.getBytes(UTF_8));
    }
    return jar;
  }
}
