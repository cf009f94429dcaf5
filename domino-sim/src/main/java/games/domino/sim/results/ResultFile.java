package games.domino.sim.results;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import games.domino.sim.csv.Text;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A result file, locked against other runs. Nothing in it changes before the first rows are ready,
 * and it ends in a whole row after every write, failed ones too.
 *
 * <p>All access goes through one descriptor, because closing any other would release the lock, and
 * none through a channel, because an interrupt would close that in mid-row.
 */
public final class ResultFile implements Closeable {
  /** The operating system's lock does not keep out runs in this JVM. */
  private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final Path lockedPath;
  private final byte[] header;
  private final boolean created;
  private final OutputStream out;

  /** Null for a pipe or a device, which can only be written to. */
  private final @Nullable RandomAccessFile file;

  private long kept;
  private boolean written;

  private ResultFile(Path path, byte[] header, boolean created) throws IOException {
    this.path = path;
    this.header = header.clone();
    this.created = created;
    if (!Files.isRegularFile(path)) {
      lockedPath = path;
      file = null;
      out = new FileOutputStream(path.toFile());
      return;
    }
    lockedPath = path.toRealPath();
    checkNotInUse(OPEN.add(lockedPath));
    try {
      file = new RandomAccessFile(path.toFile(), "rw");
    } catch (IOException e) {
      OPEN.remove(lockedPath);
      throw e;
    }
    out = new FileOutputStream(file.getFD());
    if (file.getChannel().tryLock() == null) {
      release();
      checkNotInUse(false);
    }
  }

  /**
   * Opens or creates the file.
   *
   * @throws IllegalArgumentException if it may not exist and does, is in use, or cannot be opened
   */
  public static ResultFile open(Path path, byte[] header, boolean mayExist) {
    try {
      boolean created = create(path);
      checkArgument(
          created || mayExist || !Files.isRegularFile(path),
          "%s exists; pass --force to overwrite it or --resume to continue it",
          path);
      return new ResultFile(path, header, created);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot write " + path + ": " + Text.reason(e), e);
    }
  }

  private static boolean create(Path path) throws IOException {
    try {
      Files.createFile(path);
      return true;
    } catch (FileAlreadyExistsException exists) {
      // A link to a file that is not there yet.
      return !Files.exists(path) && create(path.resolveSibling(Files.readSymbolicLink(path)));
    }
  }

  private void checkNotInUse(boolean free) {
    checkArgument(
        free, "%s is being written by another run; wait for it or name another file", path);
  }

  public Path path() {
    return path;
  }

  public byte[] header() {
    return header.clone();
  }

  /** The length of the file up to its last line end. */
  public long wholeLinesLength() throws IOException {
    checkArgument(file != null, "%s is not a regular file, so it cannot be resumed", path);
    byte[] block = new byte[8192];
    for (long end = file.length(); end > 0; end -= block.length) {
      long start = Math.max(end - block.length, 0);
      file.seek(start);
      file.readFully(block, 0, (int) (end - start));
      for (int i = (int) (end - start); i > 0; i--) {
        if (block[i - 1] == '\n') {
          return start + i;
        }
      }
    }
    return 0;
  }

  /** The file from its start. Each such stream keeps its own place, and closing it does nothing. */
  public InputStream read() {
    RandomAccessFile source = requireNonNull(file);
    return new InputStream() {
      private long position;

      @Override
      public int read(byte[] target, int offset, int length) throws IOException {
        source.seek(position);
        int count = source.read(target, offset, length);
        position += Math.max(count, 0);
        return count;
      }

      @Override
      public int read() throws IOException {
        source.seek(position++);
        return source.read();
      }
    };
  }

  /** Makes the first write continue after this many bytes, and not start the file anew. */
  public void keep(long length) {
    kept = length;
  }

  public void append(Bytes rows) throws IOException {
    try {
      if (!written) {
        written = true;
        cutToKept();
      }
      int headerLength = kept == 0 ? header.length : 0;
      out.write(header, 0, headerLength);
      rows.writeTo(out);
      kept += headerLength + rows.size();
    } catch (IOException e) {
      cutToKept();
      throw new IOException("cannot write " + path + ": " + Text.reason(e), e);
    }
  }

  private void cutToKept() throws IOException {
    if (file != null) {
      if (file.length() != kept) {
        file.setLength(kept);
      }
      file.seek(kept);
    }
  }

  /** Leaves no empty file behind, which would make the next try ask for {@code --force}. */
  @Override
  public void close() throws IOException {
    try {
      if (created && kept == 0) {
        lockedPath.toFile().delete();
      }
    } finally {
      release();
    }
  }

  private void release() throws IOException {
    try {
      out.close();
    } finally {
      OPEN.remove(lockedPath);
    }
  }
}
