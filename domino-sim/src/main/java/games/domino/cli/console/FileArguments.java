package games.domino.cli.console;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.sim.internal.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Tells which of the files that a command is given are really its standard streams. */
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

  private static boolean isSame(Path file, String device) {
    try {
      return Files.isSameFile(file, Path.of(device));
    } catch (IOException missing) {
      return false;
    }
  }
}
