package games.domino.sim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No text from a bot, a file or an argument steers the terminal or floods it. */
class TerminalTest extends CommandTestBase {
  private static final String HOSTILE = "a\033]0;title\007\033[2J\r\u009b2J\177z";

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

  private static void assertHarmless(Cli result) {
    assertThat(result.out() + result.err())
        .doesNotContainPattern("[\\p{Cc}&&[^\\n\\t]]")
        .hasSizeLessThan(5000);
  }
}
