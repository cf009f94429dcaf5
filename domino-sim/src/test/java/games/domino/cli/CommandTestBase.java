package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.io.TempDir;

/** A scratch folder, and the files and bots that tests of the command line make in it. */
public abstract class CommandTestBase {
  @TempDir protected Path folder;

  /** Runs the words, and then the arguments that must not be split. */
  protected static Cli command(String words, Object... more) {
    return Cli.domino(arguments(words, more).toArray());
  }

  public static List<String> arguments(String words, Object... more) {
    List<String> args = new ArrayList<>(Splitter.on(' ').omitEmptyStrings().splitToList(words));
    for (Object argument : more) {
      args.add(argument.toString());
    }
    return args;
  }

  protected static Cli succeeds(String words, Object... more) {
    Cli result = command(words, more);
    assertThat(result.status()).as(result.toString()).isZero();
    return result;
  }

  protected static void assertRefused(Cli result, String... parts) {
    assertThat(result.status()).as(result.toString()).isEqualTo(2);
    assertThat(result.err()).contains(parts).doesNotContain("Exception", "\tat ");
    assertThat(result.out()).isEmpty();
  }

  /** The result file of a run. */
  protected Path played(String name, String words, Object... more) {
    Path file = folder.resolve(name);
    List<String> args = arguments("run " + words, more);
    args.addAll(List.of("--out", file.toString()));
    succeeds("", args.toArray());
    return file;
  }

  protected Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** A copy with one cell changed, in a file without quoted cells. Lines count from 1. */
  protected Path withCell(Path file, int line, String column, UnaryOperator<String> change)
      throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(file));
    List<String> cells = new ArrayList<>(cells(lines.get(line - 1)));
    int index = cells(lines.get(0)).indexOf(column);
    cells.set(index, change.apply(cells.get(index)));
    lines.set(line - 1, String.join(",", cells));
    return write("edited.csv", String.join("\n", lines) + "\n");
  }

  protected static List<String> cells(String line) {
    return Splitter.on(',').splitToList(line);
  }

  /** A Java bot whose choose method has this body. */
  protected Path javaBot(String name, String body) throws IOException {
    return write(
        name,
        """
        import games.domino.core.*;
        public class Bot implements games.domino.core.player.Player {
          public Move choose(PlayerView view, java.util.random.RandomGenerator random) {
            Move first = view.legalMoves().get(0);
            BODY
          }
        }
        """
            .replace("BODY", body));
  }

  /** A program that plays its first legal move, after running some shell code for the request. */
  protected String shellBot(String beforeAnswer) throws IOException {
    Path script =
        write(
            "my bot.sh",
            """
            cd "$(dirname "$0")"
            echo $$ >> pids
            while read -r request; do
              game=${request#*'"game":'}; game=${game%%,*}
              move=${request#*'"legalMoves":["'}; move=${move%%'"'*}
              BEFORE
              echo "$move"
            done
            """
                .replace("BEFORE", beforeAnswer));
    return "exec:sh '" + script + "'";
  }

  /** The processes that noted their numbers in the file {@code pids}, and still run. */
  protected List<ProcessHandle> survivors() throws IOException {
    return Files.readAllLines(folder.resolve("pids")).stream()
        .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
        // One that has died but has not been reaped no longer has a command.
        .filter(process -> process.info().command().isPresent())
        .toList();
  }
}
