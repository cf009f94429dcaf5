package games.domino.sim.internal.resultfile;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.sim.internal.text.Remedy;
import games.domino.sim.internal.text.Text;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * A result file, locked against other runs. Nothing in it changes before the first rows are ready,
 * and it ends in a whole row after every write, failed ones too.
 *
 * <p>No access goes through a channel, because an interrupt would close that in mid-row.
 */
public final class ResultFile extends OutputStream {
  public final Path path;

  private final boolean created;
  private final Path realPath;
  private final LockFile lock;
  private RandomAccessFile file;
  private long kept;
  private boolean written;
  private boolean changedByOthers;

  private ResultFile(Path path, boolean mayExist) throws IOException {
    this.path = path;
    created = !Files.exists(path);
    checkArgument(created || mayExist, "%s exists; %s", path, Remedy.OVERWRITE_OR_RESUME);
    // Only a file that is there has a real path, which is the same under all of its names.
    new FileOutputStream(path.toFile(), true).close();
    realPath = path.toRealPath();
    lock = new LockFile(realPath);
    try {
      file = new RandomAccessFile(realPath.toFile(), "rw");
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  /**
   * Opens or creates a result file, or opens a pipe or a device as a plain stream.
   *
   * @throws IllegalArgumentException if it may not exist and does, is in use, or cannot be opened
   */
  public static OutputStream open(Path path, boolean mayExist) {
    checkArgument(!path.toString().isEmpty(), "cannot write a file whose name is empty");
    try {
      return Files.exists(path) && !Files.isRegularFile(path)
          ? new FileOutputStream(path.toFile())
          : new ResultFile(path, mayExist);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot write " + path + ": " + Text.reason(e), e);
    }
  }

  /** Makes the first write continue after this many bytes, and not start the file anew. */
  public void keep(long length) {
    kept = length;
  }

  /** Takes whole rows only. */
  @Override
  public void write(byte[] rows, int offset, int length) throws IOException {
    if (!written && kept == 0 && file.length() > 0) {
      // Windows renames over no file that is open.
      file.close();
      AtomicFile.write(realPath, Arrays.copyOfRange(rows, offset, offset + length));
      file = new RandomAccessFile(realPath.toFile(), "rw");
    } else {
      extendWith(rows, offset, length);
    }
    written = true;
    kept += length;
  }

  @Override
  public void write(int oneByte) {
    throw new UnsupportedOperationException("a result file takes whole rows");
  }

  /** Whether a later run could continue what has been written. */
  public boolean isResumable() {
    return !changedByOthers;
  }

  private void extendWith(byte[] rows, int offset, int length) throws IOException {
    if (file.length() != kept) {
      if (written) {
        changedByOthers = true;
        throw new IOException("something else has changed it during the run");
      }
      file.setLength(kept);
    }
    try {
      file.seek(kept);
      file.write(rows, offset, length);
    } catch (IOException e) {
      file.setLength(kept);
      throw e;
    }
  }

  /** Leaves no empty file behind, which the next try would refuse to overwrite. */
  @Override
  public void close() throws IOException {
    try (lock) {
      file.close();
      if (created && kept == 0) {
        realPath.toFile().delete();
      }
    }
  }
}
