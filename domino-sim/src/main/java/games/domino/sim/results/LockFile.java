package games.domino.sim.results;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps other runs off a result file, by locking an empty file beside it.
 *
 * <p>A lock on the result file itself is not enough: POSIX drops it as soon as any code in the
 * process, a listener or a bot included, opens that file and closes it again. Nobody has a reason
 * to read this one. A killed run leaves it behind, unlocked, and the next run removes it.
 */
final class LockFile implements Closeable {
  /** The operating system's locks do not keep out runs in this JVM. */
  private static final Set<Path> GUARDED = ConcurrentHashMap.newKeySet();

  private final Path guarded;
  private @Nullable FileChannel channel;

  private LockFile(Path guarded) {
    this.guarded = guarded;
  }

  /** The lock for a file's real path, or null if another run has it. */
  static @Nullable LockFile take(Path guarded) throws IOException {
    if (!GUARDED.add(guarded)) {
      return null;
    }
    LockFile lock = new LockFile(guarded);
    boolean taken = false;
    try {
      taken = lock.tryToTake();
      return taken ? lock : null;
    } finally {
      if (!taken) {
        lock.release();
      }
    }
  }

  /** Locks a whole file until its channel is closed, and says whether it was free. */
  static boolean tryLock(FileChannel file) throws IOException {
    try {
      return file.tryLock() != null;
    } catch (OverlappingFileLockException underAnotherName) {
      return false;
    }
  }

  private boolean tryToTake() throws IOException {
    try {
      channel = FileChannel.open(path(), CREATE, WRITE, NOFOLLOW_LINKS);
    } catch (IOException | InvalidPathException cannotBeMade) {
      // In a folder that is not writable, the lock on the result file itself has to do.
      return true;
    }
    return tryLock(channel);
  }

  private Path path() {
    return guarded.resolveSibling("." + guarded.getFileName() + ".lock");
  }

  @Override
  public void close() throws IOException {
    try {
      if (channel != null && Files.size(path()) == 0) {
        Files.delete(path());
      }
    } catch (IOException goneOrNotOurs) {
      // One that stays behind does no harm, so this must not fail a finished run.
    } finally {
      release();
    }
  }

  private void release() throws IOException {
    try {
      if (channel != null) {
        channel.close();
      }
    } finally {
      GUARDED.remove(guarded);
    }
  }
}
