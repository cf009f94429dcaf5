package games.domino.sim.internal.resultfile;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import games.domino.sim.internal.text.Text;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps other runs off a result file, by locking an empty file beside it.
 *
 * <p>A lock on the result file itself would not do: POSIX drops it as soon as any code in the
 * process, a listener or a bot included, opens that file and closes it again. Nobody has a reason
 * to read this one. A killed run leaves it behind, unlocked, and the next run removes it.
 */
final class LockFile implements Closeable {
  private static final String IN_USE =
      "%s is being written by another run; wait for it or name another file";

  /** A second run in this JVM must not even open one of these, for the same reason. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final FileChannel channel;

  /** Takes the lock for a file's real path, or refuses if another run has it. */
  LockFile(Path guarded) throws IOException {
    path = guarded.resolveSibling("." + guarded.getFileName() + ".lock");
    checkArgument(HELD.add(path), IN_USE, guarded);
    try {
      channel = FileChannel.open(path, CREATE, WRITE, NOFOLLOW_LINKS);
      if (channel.tryLock() == null) {
        channel.close();
        HELD.remove(path);
        throw new IllegalArgumentException(IN_USE.formatted(guarded));
      }
    } catch (IOException e) {
      HELD.remove(path);
      throw new IOException(
          "cannot lock " + path.getFileName() + " beside it: " + Text.reason(e), e);
    }
  }

  /** One that cannot be deleted does no harm, so that must not fail a finished run. */
  @Override
  public void close() throws IOException {
    try (channel) {
      if (path.toFile().length() == 0) {
        path.toFile().delete();
      }
    } finally {
      HELD.remove(path);
    }
  }
}
