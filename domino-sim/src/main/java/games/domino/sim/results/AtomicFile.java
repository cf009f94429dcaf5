package games.domino.sim.results;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a file so that it holds either all of its new content or all of its old: a draft is
 * written beside it, and then renamed.
 */
public final class AtomicFile {
  private static final int MAX_LINKS = 40;

  /** What a file is to hold. It may be asked twice. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  /**
   * Creates or replaces the file that a path leads to, keeping its permissions. What no renaming
   * can replace is written in place: a pipe, a device, an open descriptor, a file in a folder that
   * is not writable, and one that is mounted by itself.
   */
  public static void write(Path path, Content content) throws IOException {
    boolean exists = Files.exists(path);
    if (exists && !Files.isWritable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    if ((exists && !Files.isRegularFile(path)) || !renameDraft(behindLinks(path), content)) {
      try (OutputStream out = new FileOutputStream(path.toFile())) {
        content.writeTo(out);
      }
    }
  }

  /** Where a path leads, even if there is no file there yet. A descriptor is not followed. */
  static Path behindLinks(Path path) throws IOException {
    Path target = path.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(target) && !isDescriptor(target); links++) {
      if (links == MAX_LINKS) {
        throw new IOException("Too many levels of symbolic links");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static boolean isDescriptor(Path link) throws IOException {
    return link.resolveSibling(".").toRealPath().startsWith("/proc");
  }

  private static boolean renameDraft(Path target, Content content) throws IOException {
    if (Files.isSymbolicLink(target) || !Files.isWritable(target.resolveSibling("."))) {
      return false;
    }
    String name = ".domino-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
    Path draft = Files.createFile(target.resolveSibling(name));
    try {
      try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
        copyAccess(target, draft);
        content.writeTo(out);
        // Or a crash could keep the new name and lose the bytes.
        out.getFD().sync();
      }
      try {
        Files.move(draft, target, ATOMIC_MOVE);
        return true;
      } catch (FileSystemException cannotBeRenamedOver) {
        return false;
      }
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void copyAccess(Path from, Path to) throws IOException {
    PosixFileAttributeView draft = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (draft != null && Files.exists(from)) {
      PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
      try {
        draft.setPermissions(old.permissions());
        draft.setGroup(old.group());
        draft.setOwner(old.owner());
      } catch (FileSystemException notPermitted) {
        // Only root may give a file away, and some file systems have no owners.
      }
    }
  }
}
