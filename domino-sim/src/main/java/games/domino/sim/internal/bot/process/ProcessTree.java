package games.domino.sim.internal.bot.process;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A process and all that it starts, none of which outlives this JVM.
 *
 * <p>Where {@code setsid} exists the process gets a session of its own, and a guard: a shell that
 * kills the tree when its input closes, as that does even if this JVM is killed outright. A child
 * that has left both its parent and the session is known by a variable that it inherits.
 */
public final class ProcessTree {
  private static final List<String> SETSID =
      Stream.of("/usr/bin/setsid", "/bin/setsid").filter(ProcessTree::isProgram).limit(1).toList();

  private static final Duration EXIT_WAIT = Duration.ofSeconds(2);

  /** Takes the process's group or number, and its mark. It looks again, since some may fork. */
  private static final String GUARD =
      """
      read -r _
      kill -s KILL -- "$1"
      for pass in 1 2 3 4 5 6 7 8; do
        found=$(grep -lsF "$2=" /proc/[0-9]*/environ
          grep -lsE "\\) [^Z] [0-9]+ [0-9]+ ${1#-} [^)]*$" /proc/[0-9]*/stat)
        [ -n "$found" ] || break
        for file in $found; do
          file=${file#/proc/}
          kill -s KILL "${file%/*}"
        done
      done
      """;

  final Process process;
  private final @Nullable Process guard;
  private final Set<ProcessHandle> descendants = new HashSet<>();

  /** {@code output} is where its standard output and error go. */
  public ProcessTree(List<String> command, List<String> unset, Redirect output) throws IOException {
    String mark = "DOMINO_BOT_" + UUID.randomUUID().toString().replace("-", "");
    ProcessBuilder builder = inOwnGroup(command).redirectOutput(output).redirectError(output);
    unset.forEach(builder.environment()::remove);
    builder.environment().put(mark, "1");
    process = builder.start();
    try {
      String target = (SETSID.isEmpty() ? "" : "-") + process.pid();
      guard =
          isProgram("/bin/sh")
              ? inOwnGroup(List.of("/bin/sh", "-c", GUARD, "domino-guard", target, mark))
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

  /** What has become of a process whose output has ended. */
  String fate() {
    return exits(process, EXIT_WAIT)
        ? "exited with status " + process.exitValue()
        : "closed its standard output";
  }

  /** Waits for it to exit, and kills all that is left. Returns whether it exited in that time. */
  public boolean end(Duration time) {
    boolean exited = exits(process, time);
    kill();
    exits(process, EXIT_WAIT);
    return exited;
  }

  /**
   * Remembers who they are now, since an orphan that has dropped the mark cannot be found later.
   */
  synchronized void noteDescendants() {
    if (process.isAlive()) {
      process.descendants().forEach(descendants::add);
    }
  }

  private synchronized void kill() {
    noteDescendants();
    // Through the handle, which leaves the streams open for what the process has already written.
    process.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    if (guard != null) {
      IOUtils.closeQuietly(guard.getOutputStream());
      exits(guard, Duration.ofSeconds(1));
    }
  }

  /** An earlier interrupt does not cut the wait short, since it is what ends a run. */
  private static boolean exits(Process process, Duration time) {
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
    return new ProcessBuilder(Stream.concat(SETSID.stream(), command.stream()).toList());
  }

  private static boolean isProgram(String path) {
    return Files.isExecutable(Path.of(path));
  }
}
