package games.domino.sim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ModulePathTest {
  private static final String RUN_TIME =
      ".*(domino-(core|sim)/target/(classes|[^/]*\\d(-SNAPSHOT)?\\.jar)|/(guava|failureaccess|jspecify|error_prone_annotations"
          + "|gson|picocli|commons-[a-z3-]+)-\\d[^/]*)";

  /** The example imports JSpecify, which no module needs at run time. */
  @Test
  void aJavaFileCompilesAndPlays() throws Exception {
    String modules =
        Splitter.on(File.pathSeparator)
            .splitToStream(System.getProperty("java.class.path"))
            .filter(entry -> entry.matches(RUN_TIME))
            .collect(Collectors.joining(File.pathSeparator));
    Process run =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--module-path",
                modules,
                "--module",
                "games.domino.sim/games.domino.cli.Main",
                "run",
                "../examples/bots/MyBot.java",
                "heaviest")
            .redirectErrorStream(true)
            .start();
    String output = new String(run.getInputStream().readAllBytes(), UTF_8);
    assertThat(run.waitFor()).as(output).isZero();
    assertThat(output).contains("Elo").doesNotContain("FORFEITS");
  }
}
