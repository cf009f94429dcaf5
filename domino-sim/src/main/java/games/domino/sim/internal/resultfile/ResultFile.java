package games.domino.sim.internal.resultfile;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.primitives.Bytes.concat;

import games.domino.sim.internal.text.Remedy;
import games.domino.sim.internal.text.Text;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A result file, locked against other runs. Nothing in it changes before the first rows are ready,
 * and it ends in a whole row after every write, failed ones too.
 *
 * <p>No access goes through a channel, because an interrupt would close that in mid-row.
 */
public final class ResultFile implements ResultOutput {
  private final Path path;
  private final byte[] header;
  private final boolean created;
  private final Path realPath;
  private final LockFile lock;
  private RandomAccessFile file;
  private long kept;
  private boolean written;
  private boolean changedByOthers;

  ResultFile(Path path, byte[] header, boolean mayExist) throws IOException {
    this.path = path;
    this.header = header.clone();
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

  public Path path() {
    return path;
  }

  /** Makes the first write continue after this many bytes, and not start the file anew. */
  public void keep(long length) {
    kept = length;
  }

  @Override
  public void append(RowBuffer rows) throws IOException {
    byte[] bytes = kept == 0 ? concat(header, rows.toArray()) : rows.toArray();
    try {
      if (!written && kept == 0 && file.length() > 0) {
        // Windows renames over no file that is open.
        file.close();
        AtomicFile.write(realPath, bytes);
        file = new RandomAccessFile(realPath.toFile(), "rw");
      } else {
        extendWith(bytes);
      }
    } catch (IOException e) {
      throw new IOException("cannot write " + path + ": " + Text.reason(e), e);
    }
    written = true;
    kept += bytes.length;
  }

  @Override
  public boolean isResumable() {
    return !changedByOthers;
  }

  private void extendWith(byte[] bytes) throws IOException {
    if (file.length() != kept) {
      if (written) {
        changedByOthers = true;
        throw new IOException("something else has changed it during the run");
      }
      file.setLength(kept);
    }
    try {
      file.seek(kept);
      file.write(bytes);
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
