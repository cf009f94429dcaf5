package games.domino.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.cli.console.ControlFilter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No text from a bot, a file or an argument steers the terminal or floods it. */
class TerminalTest extends CommandTestBase {
  private static final String HOSTILE = "a\033]0;title\007\033[2J\r\u009b2J\177\u202E\u2067z";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "report",
        "verify",
        "replay",
        "run random",
        "run random random --games",
        "run random random --out",
        "run random random --players-path",
        "play --opponent",
        "players"
      })
  void anArgument(String words) {
    Cli refused = command(words, HOSTILE + "x".repeat(100_000));
    assertThat(refused.status()).isNotZero();
    assertHarmless(refused);
  }

  @Test
  void aFileName() {
    Path file = played(HOSTILE + ".csv", "random random --games 2 --record");
    Cli verified = succeeds("verify", file);
    assertThat(verified.out()).contains("z.csv: all 2");
    assertHarmless(verified);
  }

  @Test
  void aBotsException() throws IOException {
    Path bot =
        javaBot("Bot.java", "throw new Error(\"a\\033[2J\\n\".repeat(100_000) + \"the end\");");
    Cli run = succeeds("run --games 2 heaviest", bot);
    assertThat(run.err()).contains("the end", "Bot.choose(Bot.java:5)");
    assertHarmless(run);
  }

  @Test
  void aCompilersMessages() throws IOException {
    Path bot = javaBot("Bot.java", ("oops(); // " + HOSTILE.repeat(5) + "\n").repeat(500));
    Cli refused = command("run heaviest", bot);
    assertThat(refused.err()).contains("Bot.java:6: error: illegal character");
    assertHarmless(refused);
  }

  @Test
  void aMessageShowsWhatIsInvisible() throws IOException {
    assertRefused(command("run random", "heavi\u200Best"), "heavi<U+200B>est");
    String bot = shellBot("printf '\\357\\273\\277'");
    Cli run = command("run --games 2 heaviest", bot);
    assertThat(run.out() + run.err()).contains("<U+FEFF>");
  }

  @Test
  void noNameReversesALine() throws IOException {
    Path file = played("games.csv", "--games 2 --record random", "Ann\u202Exy=heaviest");
    assertThat(file).content().contains("Ann xy");
    Path edited = write("edited.csv", Files.readString(file).replace("Ann xy", "Ann\u202Exy"));
    for (String words : List.of("report", "report --format json", "report --html -", "replay")) {
      assertThat(succeeds(words, edited).out()).contains("Ann xy").doesNotContain("\u202E");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"שרה", "محمد\u200F", "علی\u200Cرضا", "👩\u200D💻"})
  void aRealNameIsUnharmed(String name) {
    Path file = played("games.csv", "--games 2 random", name + "=heaviest");
    assertThat(succeeds("report", file).out()).contains("random against " + name);
  }

  @Test
  void aCharacterMayComeAByteAtATime() throws IOException {
    ByteArrayOutputStream shown = new ByteArrayOutputStream();
    try (OutputStream filter = new ControlFilter(shown)) {
      for (byte next : "ã\u202E👩\u009b\t\n".getBytes(UTF_8)) {
        filter.write(next);
      }
    }
    assertThat(shown.toString(UTF_8)).isEqualTo("ã 👩 \t\n");
  }

  private static void assertHarmless(Cli result) {
    assertThat(result.out() + result.err())
        .doesNotContainPattern("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n\\t]]")
        .hasSizeLessThan(5000);
  }
}
