package games.domino.cli.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayersPathTest extends CommandTestBase {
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

  @Test
  void aJarsPlayerIsAnOpponentInTheTerminal() throws IOException {
    Path jar = new BotJars(folder).offering("mine", "throw new Error(\"mine is asked\");", "");
    // With this seed the computer opens.
    assertThat(command("play --seed 254 --opponent mine --players-path", jar).err())
        .contains("mine is asked");
    assertRefused(command("play --opponent mine"), "unknown player 'mine'");
  }

  private Path jarOffering(String provider) throws IOException {
    Path jar = Files.createTempFile(folder, "bots", ".jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("META-INF/services/" + PlayerProvider.class.getName()));
      out.write(provider.getBytes(UTF_8));
    }
    return jar;
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void twoJarsOrFoldersPlayTheirOwnVersionsOfAClass(boolean packed) throws IOException {
    BotJars jars = new BotJars(folder, packed);
    Path good = jars.offering("old", "return first;", "");
    Path bad = jars.offering("new", "return null;", "");
    assertThat(succeeds("run old new --games 10 --players-path", good, "--players-path", bad).out())
        .contains("FORFEITS: new forfeited 10 of its 10 games")
        .doesNotContain("FORFEITS: old");
  }

  @Test
  void oneNameInTwoJarsIsRefusedButOneJarMayBeNamedTwice() throws IOException {
    Path one = new BotJars(folder).offering("mine", "return first;", "");
    Path two = new BotJars(folder).offering("mine", "return null;", "");
    String run = "run mine random --games 2 --players-path";
    assertRefused(command(run, one, "--players-path", two), "named 'mine'", one + " and " + two);
    succeeds(run, one, "--players-path", one.resolveSibling(".").resolve(one.getFileName()));
    Path front = folder.resolve("front.jar");
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest.getMainAttributes().putValue("Class-Path", one.getFileName().toString());
    new JarOutputStream(Files.newOutputStream(front), manifest).close();
    succeeds(run, front);
    succeeds(run, front, "--players-path", one);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void noStaticFieldJoinsTwoSeatsOrThreads(boolean packed) throws IOException {
    Path jar = new BotJars(folder, packed).offering("mine", BotJars.ONE_CHAIR_ONLY, "");
    assertThat(succeeds("run mine mine --games 2000 --threads 3 --players-path", jar).out())
        .doesNotContain("FORFEITS");
  }

  @Test
  void aSourceFileUsesLibrariesWhoseFieldsJoinNoSeatsEither() throws IOException {
    Path library =
        new BotJars(folder).library("public class Memory { public static int seat = -1; }");
    Path bot =
        javaBot(
            "Bot.java",
            "if (Memory.seat < 0) Memory.seat = view.seat();"
                + " return Memory.seat == view.seat() ? first : null;");
    assertThat(succeeds("run --games 10 heaviest", bot, "--players-path", library).out())
        .doesNotContain("FORFEITS");
    assertRefused(command("run heaviest", bot), "cannot find symbol");
  }

  @Test
  void librariesThatDisagreeAreNamed() throws IOException {
    String weights = "public class Weights { public static int first() { return %s; } }";
    BotJars jars = new BotJars(folder);
    Path one = jars.library(weights.formatted(1));
    Path same = jars.library(weights.formatted(1));
    Path other = jars.library(weights.formatted(2));
    Path bot = javaBot("Bot.java", "return Weights.first() == 1 ? first : null;");
    String run = "run --games 10 --seed 1 heaviest";
    assertThat(succeeds(run, bot, "--players-path", one, "--players-path", same).err()).isEmpty();
    assertThat(succeeds(run, bot, "--players-path", one, "--players-path", other).err())
        .containsOnlyOnce("has another version of it")
        .contains(one.getFileName().toString(), other.getFileName().toString());
  }

  @Test
  void aBotThatCannotBeMadeIsNamedWithItsCause() throws IOException {
    Path jar =
        new BotJars(folder)
            .offering("mine", "return first; } static int n = Integer.parseInt(\"heavy\"); {", "");
    Cli run = command("run mine random --players-path", jar);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("mine: a static initializer threw", "heavy").hasLineCount(1);
  }

  @Test
  void aJarCannotKnockAnotherEntrantOutByTakingItsName() throws IOException {
    BotJars jars = new BotJars(folder);
    Path sly = jars.offering("random", "return null;", "");
    String run = "run --games 2 --entrants " + write("class.csv", "spec\nrandom\nheaviest\n");
    assertThat(succeeds(run, "--players-path", sly).out()).doesNotContain("FORFEITS");
    assertRefused(command("run random heaviest --players-path", sly), "in Domino and " + sly);

    write("class.csv", "spec\nmine\nheaviest\n");
    Path one = jars.offering("mine", "return first;", "");
    Path two = jars.offering("mine", "return null;", "");
    assertRefused(
        command(run, "--players-path", one, "--players-path", two), "line 2: 2 providers");
  }
}
