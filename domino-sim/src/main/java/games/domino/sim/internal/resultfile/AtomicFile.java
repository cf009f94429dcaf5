package games.domino.sim.internal.resultfile;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Replaces a file by renaming a draft over it, so that a failure leaves the old one whole. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Keeps links and permissions. A new file, a pipe or a device has nothing to lose. */
  public static void write(Path path, byte[] content) throws IOException {
    if (!Files.isRegularFile(path)) {
      Files.write(path, content);
      return;
    }
    if (!Files.isWritable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    Path target = path.toRealPath();
    Path draft = Files.createTempFile(target.resolveSibling("."), ".domino-", ".tmp");
    try {
      // Unsynced, a crash could keep the new name and lose the bytes.
      Files.write(draft, content, WRITE, SYNC);
      if (target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      }
      Files.move(draft, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
