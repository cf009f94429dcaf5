package games.domino.sim.results;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.sim.csv.Text;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A result file, locked against other runs. Nothing in it changes before the first rows are ready,
 * and it ends in a whole row after every write, failed ones too.
 *
 * <p>Besides its {@link LockFile}, the file itself is locked, for runs that know it by another
 * name. All access goes through one descriptor, because closing any other would release that lock,
 * and none through a channel, because an interrupt would close that in mid-row.
 */
public final class ResultFile implements ResultOutput {
  private static final String IN_USE =
      "%s is being written by another run; wait for it or name another file";

  private final Path path;
  private final byte[] header;
  private final LockFile lock;
  private final boolean created;
  private RandomAccessFile file;
  private OutputStream out;
  private long kept;
  private boolean written;
  private boolean changedByOthers;

  private ResultFile(Path path, byte[] header, LockFile lock, boolean created) throws IOException {
    this.path = path;
    this.header = header.clone();
    this.lock = lock;
    this.created = created;
    file = openLocked(path);
    out = new FileOutputStream(file.getFD());
  }

  static ResultFile open(Path path, byte[] header, boolean mayExist) throws IOException {
    boolean created = create(AtomicFile.behindLinks(path));
    checkArgument(
        created || mayExist,
        "%s exists; pass --force to overwrite it or --resume to continue it",
        path);
    LockFile lock = LockFile.take(path.toRealPath());
    checkArgument(lock != null, IN_USE, path);
    try {
      return new ResultFile(path, header, lock, created);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  private static boolean create(Path path) throws IOException {
    try {
      Files.createFile(path);
      return true;
    } catch (FileAlreadyExistsException exists) {
      return false;
    }
  }

  private static RandomAccessFile openLocked(Path path) throws IOException {
    RandomAccessFile opened = new RandomAccessFile(path.toFile(), "rw");
    try {
      checkArgument(LockFile.tryLock(opened.getChannel()), IN_USE, path);
      return opened;
    } catch (IOException | RuntimeException e) {
      opened.close();
      throw e;
    }
  }

  public Path path() {
    return path;
  }

  public byte[] header() {
    return header.clone();
  }

  /** The length of the file up to its last line end. */
  public long wholeLinesLength() throws IOException {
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

  /**
   * The file from some place on. Each such stream keeps its own place, and closing it does nothing.
   */
  public InputStream readFrom(long start) {
    return new InputStream() {
      private long position = start;

      @Override
      public int read(byte[] target, int offset, int length) throws IOException {
        file.seek(position);
        int count = file.read(target, offset, length);
        position += Math.max(count, 0);
        return count;
      }

      @Override
      public int read() throws IOException {
        file.seek(position++);
        return file.read();
      }
    };
  }

  /** Makes the first write continue after this many bytes, and not start the file anew. */
  public void keep(long length) {
    kept = length;
  }

  @Override
  public void append(Bytes rows) throws IOException {
    try {
      if (!written && kept == 0 && file.length() > 0) {
        replaceWith(rows);
      } else {
        extendWith(rows);
      }
    } catch (IOException e) {
      throw new IOException("cannot write " + path + ": " + Text.reason(e), e);
    }
    written = true;
    kept += (kept == 0 ? header.length : 0) + rows.size();
  }

  @Override
  public boolean isResumable() {
    return !changedByOthers;
  }

  private void replaceWith(Bytes rows) throws IOException {
    AtomicFile.write(path, draft -> write(rows, draft));
    file.close();
    file = openLocked(path);
    out = new FileOutputStream(file.getFD());
  }

  private void extendWith(Bytes rows) throws IOException {
    if (file.length() != kept) {
      if (written) {
        changedByOthers = true;
        throw new IOException("something else has changed it during the run");
      }
      file.setLength(kept);
    }
    try {
      file.seek(kept);
      write(rows, out);
    } catch (IOException e) {
      file.setLength(kept);
      throw e;
    }
  }

  private void write(Bytes rows, OutputStream target) throws IOException {
    target.write(header, 0, kept == 0 ? header.length : 0);
    rows.writeTo(target);
  }

  /** Leaves no empty file behind, which would make the next try ask for {@code --force}. */
  @Override
  public void close() throws IOException {
    try (lock) {
      file.close();
      if (created && kept == 0) {
        AtomicFile.behindLinks(path).toFile().delete();
      }
    }
  }
}
