package org.example.online;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.example.online.client.Prompt;
import org.example.online.server.Server;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The two programs as a person runs them, with the real clock. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SeparateProcessesTest {
  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void stopAll() {
    started.forEach(Process::destroyForcibly);
  }

  @Test
  void aPersonPlaysAHintIsCutOffComesBackAndResigns() throws Exception {
    String port =
        await(start(Server.class, "0", "mexican-train", "1", "3600"), "listening on port ");
    Process first = start(Prompt.class, port);
    String token = await(first, "to come back, give the token ");
    String dealt = await(first, "seat 0 holds ");
    String hand;
    do {
      type(first, "");
      hand = await(first, "seat 0 holds ");
    } while (hand.equals(dealt));
    first.destroyForcibly().waitFor();

    Process second = start(Prompt.class, port, token);
    assertThat(await(second, "seat 0 holds ")).isEqualTo(hand);
    type(second, "resign");
    assertThat(await(second, "match over, ")).startsWith("seat 0 resigned");
    assertThat(second.waitFor()).isZero();
  }

  @Test
  void theClockFinishesTheGameOfSomeoneWhoNeverMoves() throws Exception {
    String port = await(start(Server.class, "0", "block", "1", "0.01"), "listening on port ");
    assertThat(await(start(Prompt.class, port), "match over, ")).doesNotContain("resigned");
  }

  private Process start(Class<?> main, String... args) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    var command =
        new ArrayList<>(
            List.of(java, "-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(args));
    Process process = new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
    started.add(process);
    return process;
  }

  /** Returns the rest of the next line that starts so. */
  private static String await(Process process, String start) throws IOException {
    String line;
    do {
      line = process.inputReader(UTF_8).readLine();
      assertThat(line).as("a line that starts with '%s'", start).isNotNull();
    } while (!line.startsWith(start));
    return line.substring(start.length());
  }

  private static void type(Process process, String line) throws IOException {
    process.outputWriter(UTF_8).append(line).append('\n').flush();
  }
}
