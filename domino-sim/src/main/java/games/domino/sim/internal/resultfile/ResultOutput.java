package games.domino.sim.internal.resultfile;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.sim.internal.text.Text;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the rows of a run go. */
public interface ResultOutput extends Closeable {
  /**
   * Opens or creates a file, or opens a pipe or a device.
   *
   * @throws IllegalArgumentException if it may not exist and does, is in use, or cannot be opened
   */
  static ResultOutput open(Path path, byte[] header, boolean mayExist) {
    checkArgument(!path.toString().isEmpty(), "cannot write a file whose name is empty");
    try {
      return Files.exists(path) && !Files.isRegularFile(path)
          ? new ResultStream(path.toString(), new FileOutputStream(path.toFile()), header)
          : new ResultFile(path, header, mayExist);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot write " + path + ": " + Text.reason(e), e);
    }
  }

  /** Writes rows, after the header if they are the first. */
  void append(RowBuffer rows) throws IOException;

  /** Whether a later run could continue what has been written. */
  boolean isResumable();
}
