package games.domino.sim.bots;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import games.domino.sim.csv.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Gives each bot a file of its own in one folder, whatever its name holds. */
final class LogFolder {
  /** At three bytes each, this many characters fit any file system's limit. */
  private static final int MAX_NAME = 80;

  private static final CharMatcher KEPT =
      CharMatcher.forPredicate(Character::isLetterOrDigit).or(CharMatcher.anyOf(".-"));

  private final Path folder;
  private final Set<String> taken = new HashSet<>();

  LogFolder(Path folder) {
    this.folder = folder;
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

  LogFile fileFor(String name) {
    try {
      return fileFor(name, KEPT);
    } catch (InvalidPathException notInThisLocale) {
      return fileFor(name, KEPT.and(CharMatcher.ascii()));
    }
  }

  private LogFile fileFor(String name, CharMatcher kept) {
    String plain = CharMatcher.anyOf("._-").trimFrom(kept.negate().collapseFrom(name, '_'));
    String stem = plain.isEmpty() ? "bot" : Ascii.truncate(plain, MAX_NAME, "");
    String free = stem;
    for (int n = 2; !taken.add(Text.fold(free)); n++) {
      free = stem + "_" + n;
    }
    return new LogFile(folder.resolve(free + ".log"));
  }
}
