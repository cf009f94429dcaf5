package games.domino.sim.bots;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A process and all that it starts, none of which outlives this JVM.
 *
 * <p>Where {@code setsid} exists the process gets a group of its own, and a guard: a shell that
 * kills the group when its input closes, as that does even if this JVM is killed outright.
 */
final class ProcessTree {
  private static final List<String> SETSID =
      Stream.of("/usr/bin/setsid", "/bin/setsid").filter(ProcessTree::isProgram).limit(1).toList();
  private static final String GUARD = "read -r _; kill -s KILL -- \"$1\"";

  final Process process;
  private final @Nullable Process guard;

  ProcessTree(List<String> command) throws IOException {
    process = inOwnGroup(command).start();
    try {
      String target = (SETSID.isEmpty() ? "" : "-") + process.pid();
      guard =
          isProgram("/bin/sh")
              ? inOwnGroup(List.of("/bin/sh", "-c", GUARD, "domino-guard", target))
                  .redirectOutput(Redirect.DISCARD)
                  .redirectError(Redirect.DISCARD)
                  .start()
              : null;
    } catch (IOException e) {
      process.destroyForcibly();
      throw e;
    }
    // A child that is left behind would hold the pipes open, and the exit would go unnoticed.
    var unused = process.onExit().thenRun(this::kill);
  }

  /** Whether the process has ended within the time. */
  boolean awaitExit(Duration time) {
    return await(process, time);
  }

  synchronized void kill() {
    List<ProcessHandle> descendants =
        process.isAlive() ? process.descendants().toList() : List.of();
    // Through the handle, which leaves the streams open for what the process has already written.
    process.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    if (guard != null) {
      closeInput(guard);
      await(guard, Duration.ofSeconds(1));
    }
  }

  static void closeInput(Process process) {
    try {
      process.getOutputStream().close();
    } catch (IOException alreadyGone) {
      // Nobody is left to see the end of the input.
    }
  }

  private static boolean await(Process process, Duration time) {
    boolean interrupted = Thread.interrupted();
    try {
      return process.waitFor(time.toNanos(), NANOSECONDS);
    } catch (InterruptedException e) {
      interrupted = true;
      return false;
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static ProcessBuilder inOwnGroup(List<String> command) {
    List<String> words = new ArrayList<>(SETSID);
    words.addAll(command);
    return new ProcessBuilder(words);
  }

  private static boolean isProgram(String path) {
    return Files.isExecutable(Path.of(path));
  }
}
