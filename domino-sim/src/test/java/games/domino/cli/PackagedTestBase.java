package games.domino.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** Starts the packaged command line as a process, in the scratch folder. */
@Timeout(120)
public abstract class PackagedTestBase extends CommandTestBase {
  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void stopAll() {
    started.forEach(Process::destroyForcibly);
  }

  protected Process start(String shellPrefix, String javaOptions, String words, Object... more)
      throws IOException {
    List<String> command = new ArrayList<>(List.of("sh", "-c", shellPrefix + " exec \"$@\"", "sh"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        arguments(javaOptions + " -XX:TieredStopAtLevel=1 -jar", System.getProperty("domino.jar")));
    command.addAll(arguments(words, more));
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(folder.resolve("err").toFile())
            .start();
    started.add(process);
    return process;
  }

  protected Cli finish(Process process) throws Exception {
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Cli(process.waitFor(), out, Files.readString(folder.resolve("err")));
  }

  /** TERM stands in for Ctrl-C, whose INT a JVM ignores when its build runs in the background. */
  protected static void signal(Process process, String signal) throws Exception {
    send(signal, process);
    process.waitFor();
  }

  protected static void send(String signal, Process process) throws Exception {
    new ProcessBuilder("sh", "-c", "kill -s " + signal + " " + process.pid()).start().waitFor();
  }

  /** Fails through the class's timeout if the condition never holds. */
  protected static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(10);
    }
  }
}
