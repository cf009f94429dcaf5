package games.domino.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.cli.CommandTestBase;
import games.domino.sim.internal.text.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file says which code played. */
class VersionsTest extends CommandTestBase {
  private String version(Object... bot) throws IOException {
    Path file = played("one.csv", "--games 2 --seed 1 --force", bot);
    List<String> lines = Files.readAllLines(file);
    return cells(lines.get(1)).get(cells(lines.get(0)).indexOf("version0"));
  }

  @Test
  void onlyPlayersThatMayChangeHaveOne() throws IOException {
    assertThat(played("plain.csv", "heaviest random --games 2"))
        .content()
        .doesNotContain("version");
    assertThat(version("a=tracker"))
        .startsWith("v" + Release.NUMBER)
        .isNotEqualTo(version("a=learned"));
    assertThat(version("heaviest", "tracker")).startsWith("fixed-");
  }

  @Test
  void itFollowsTheFilesAndNotTheirPlace() throws IOException {
    Path bot = javaBot("here/Bot.java", "return Helper.ON ? first : null;");
    write("here/Helper.java", "class Helper { static boolean ON = true; }");
    String first = version(bot);
    write("here/Unused.java", "class Unused {}");
    Files.move(folder.resolve("here"), folder.resolve("there"));
    assertThat(version(folder.resolve("there/Bot.java"))).matches("h[0-9a-f]{10}").isEqualTo(first);
    write("there/Helper.java", "class Helper { static boolean ON = !false; }");
    assertThat(version(folder.resolve("there/Bot.java"))).isNotEqualTo(first);
  }

  @ParameterizedTest
  @ValueSource(strings = {"'", "'--model=", "'python3 "})
  void aProgramsIsThatOfEachFileThatItsCommandNames(String before) throws IOException {
    String bot = shellBot("") + " " + before + write("weights.txt", "1") + "'";
    String first = version(bot);
    assertThat(version(bot)).isEqualTo(first);
    write("weights.txt", "2");
    assertThat(version(bot)).isNotEqualTo(first);
  }

  @Test
  void aJarsIsThatOfItsOwnFile() throws IOException {
    BotJars jars = new BotJars(folder);
    Path jar = jars.offering("mine", "return first;", "");
    Path other = jars.offering("other", "return first;", "");
    assertThat(version("mine", "--players-path", jar, "--players-path", other))
        .isEqualTo(version("mine", "--players-path", jar))
        .isNotEqualTo(version("other", "--players-path", other));
  }

  @Test
  void twoVersionsUnderOneNameAreNeitherJoinedNorPooled() throws IOException {
    String bot = "mine=" + javaBot("Bot.java", "return first;");
    Path file = played("games.csv", "--games 4 --seed 1 heaviest", bot);
    String text = Files.readString(file);
    javaBot("Bot.java", "return view.hand().size() > 20 ? null : first;");
    for (String flags : List.of("", " --no-replay-check")) {
      assertRefused(
          command("run --games 8 --resume" + flags + " --out", file, "heaviest", bot),
          "mine has changed from version 'h");
    }
    assertThat(file).hasContent(text);
    Path later = played("later.csv", "--games 4 --seed 2 heaviest", bot);
    assertRefused(command("report", file, later), "'mine' has the version", "another name");
  }

  @Test
  void aRowThatIsCutInItsVersionIsNoOtherVersion() throws IOException {
    Path file = played("games.csv", "tracker learned --games 4 --seed 1");
    String text = Files.readString(file);
    assertThat(succeeds("report", write("cut.csv", text.substring(0, text.length() - 4))))
        .isEqualTo(succeeds("report", file));
  }

  @Test
  void anotherPartnerMakesAnotherVersion() throws IOException {
    Path bot = javaBot("Bot.java", "return first;");
    String run = "--rules partnership:target=0 --games 4 heaviest team=" + bot + "+";
    assertRefused(
        command("report", played("1.csv", run + bot), played("2.csv", run + "random")),
        "'team' has the version");
  }
}
