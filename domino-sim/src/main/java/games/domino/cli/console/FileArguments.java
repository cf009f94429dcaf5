package games.domino.cli.console;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.sim.internal.resultfile.AtomicFile;
import games.domino.sim.internal.text.Text;
import games.domino.sim.internal.text.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The files that a command is given, some of which are really its standard streams. */
public final class FileArguments {
  private static final Path DASH = Path.of("-");

  private FileArguments() {}

  /** The file to read, where {@code -} is standard input. */
  public static Path input(Path file) {
    return file.equals(DASH) ? TextFiles.STANDARD_INPUT : file;
  }

  public static List<Path> inputs(List<Path> files) {
    return files.stream().map(FileArguments::input).toList();
  }

  /**
   * Whether a file to write is standard output, under any name. Opened again, it would be written
   * from two places at once.
   *
   * @throws IllegalArgumentException if it has no name, or is the file that messages go to
   */
  public static boolean isStandardOutput(String option, Path file) {
    checkArgument(
        !file.toString().isEmpty(),
        "%s is empty; expected the name of a file, or - for standard output",
        option);
    if (file.equals(DASH) || (isSame(file, "/dev/stdout") && !isSame(file, "/dev/null"))) {
      return true;
    }
    checkArgument(
        !(Files.isRegularFile(file) && isSame(file, "/dev/stderr")),
        "%s %s is also standard error, whose messages would damage it; name another file",
        option,
        file);
    return false;
  }

  /** Refuses a file to write that is one of some others. A pipe or a device has nothing to lose. */
  public static void checkNotAmong(String option, Path file, List<Path> others) throws IOException {
    boolean isDevice = Files.exists(file) && !Files.isRegularFile(file);
    for (Path other : others) {
      checkArgument(
          isDevice || !destination(other).equals(destination(file)),
          "%s %s is another of the command's files, which would be lost; name a new one",
          option,
          file);
    }
  }

  /** A run's file may not exist yet, nor the target of a link to it. */
  private static File destination(Path file) throws IOException {
    Path target =
        Files.isSymbolicLink(file) ? file.resolveSibling(Files.readSymbolicLink(file)) : file;
    return target.toFile().getCanonicalFile();
  }

  /** Comes before the work, so that none is lost to a slip in the path. */
  public static void checkWritable(Path file, boolean mayOverwrite) {
    Path folder = file.toAbsolutePath().resolveSibling("");
    checkArgument(!Files.isDirectory(file), "%s is a folder; name a file", file);
    checkArgument(
        mayOverwrite || !Files.isRegularFile(file),
        "%s exists; to overwrite it, add --force",
        file);
    checkArgument(
        Files.isDirectory(folder) && Files.isWritable(Files.exists(file) ? file : folder),
        "cannot write %s: its folder is missing, or permission is denied",
        file);
  }

  public static void write(Path file, byte[] content) throws IOException {
    try {
      AtomicFile.write(file, content);
    } catch (IOException e) {
      throw new IOException("cannot write " + file + ": " + Text.reason(e), e);
    }
  }

  private static boolean isSame(Path file, String device) {
    try {
      return Files.isSameFile(file, Path.of(device));
    } catch (IOException missing) {
      return false;
    }
  }
}
