package games.domino.sim.internal.bot;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import games.domino.sim.internal.text.Text;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One bot's log, which is made or continued with its first line. No failure of it costs a game. */
final class LogFile {
  /** A bot that prints in an endless loop must not fill the disk that the results are on. */
  private static final int MAX_MEGABYTES = 10;

  /** At three bytes each, this many characters fit any file system's limit. */
  private static final int MAX_NAME = 80;

  private static final CharMatcher KEPT =
      CharMatcher.forPredicate(Character::isLetterOrDigit).or(CharMatcher.anyOf(".-"));

  private final File path;
  private @Nullable OutputStream out;
  private @Nullable String trouble;
  private long written;
  private boolean closed;

  private LogFile(File path) {
    this.path = path;
  }

  static void makeFolder(Path folder) {
    checkArgument(
        Files.isDirectory(folder) || !Files.exists(folder),
        "cannot keep logs in %s: it is not a folder",
        folder);
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "cannot keep logs in " + folder + ": " + Text.reason(e), e);
    }
  }

  /** A file of the bot's own, whatever its name holds. It adds to the names that are taken. */
  static LogFile of(String name, Path folder, Set<String> taken) {
    String plain = CharMatcher.anyOf("._-").trimFrom(KEPT.negate().collapseFrom(name, '_'));
    String stem = plain.isEmpty() ? "bot" : Ascii.truncate(plain, MAX_NAME, "");
    String free = stem;
    for (int n = 2; !taken.add(Text.fold(free)); n++) {
      free = stem + "_" + n;
    }
    return new LogFile(new File(folder.toFile(), free + ".log"));
  }

  File path() {
    return path;
  }

  synchronized void add(String line) {
    if (closed || trouble != null) {
      return;
    }
    try {
      if (out == null) {
        out = new FileOutputStream(path, true);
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
