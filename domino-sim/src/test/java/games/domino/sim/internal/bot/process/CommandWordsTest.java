package games.domino.sim.internal.bot.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandWordsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "python3 bot\\ \\(1\\).py",
        "a\\b \\$x \\& \\\\ \\' \\\"",
        "\"\\$x \\` \\\" \\\\ \\n\" '\\' '' \"\"",
        "a\\\nb \\\n c \"d\\\ne\" 'f\\\ng'",
        "a'b c'\"d e\"\tf",
        "wide\u3000space"
      })
  void wordsAreThoseOfAShell(String command, @TempDir Path folder) throws Exception {
    Path script = Files.writeString(folder.resolve("words.sh"), "printf '%s|' " + command);
    byte[] words =
        new ProcessBuilder("sh", script.toString()).start().getInputStream().readAllBytes();
    assertThat(String.join("|", CommandWords.split(command, false)) + "|")
        .isEqualTo(new String(words, UTF_8));
  }

  @Test
  void aWindowsPathNeedsNoDoubling() {
    assertThat(CommandWords.split("C:\\bots\\my\\ bot.exe \"D:\\$data\"", true))
        .containsExactly("C:\\bots\\my bot.exe", "D:\\$data");
  }
}
