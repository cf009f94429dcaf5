package games.domino.sim.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import games.domino.sim.csv.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One bot's log, which is made or continued with its first line. No failure of it costs a game. */
final class LogFile {
  /** A bot that prints in an endless loop must not fill the disk that the results are on. */
  private static final int MAX_MEGABYTES = 10;

  private final Path path;
  private @Nullable OutputStream out;
  private @Nullable String trouble;
  private long written;
  private boolean closed;

  LogFile(Path path) {
    this.path = path;
  }

  synchronized void add(String line) {
    if (closed || trouble != null) {
      return;
    }
    try {
      if (out == null) {
        out = Files.newOutputStream(path, CREATE, APPEND);
      }
      byte[] bytes = (line + System.lineSeparator()).getBytes(UTF_8);
      written += bytes.length;
      if (written > MAX_MEGABYTES << 20) {
        trouble = path + " has only the first " + MAX_MEGABYTES + " MB of what this run printed";
      } else {
        out.write(bytes);
      }
    } catch (IOException e) {
      failed(e);
    }
  }

  /** Returns why the file is not whole, if it is not. */
  synchronized Optional<String> close() {
    closed = true;
    try {
      if (out != null) {
        out.close();
      }
    } catch (IOException e) {
      failed(e);
    }
    return Optional.ofNullable(trouble);
  }

  private void failed(IOException e) {
    trouble = "cannot write " + path + ": " + Text.reason(e);
  }
}
