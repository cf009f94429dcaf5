package games.domino.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles every Java sample in the docs with its own imports alone, and runs those that are
 * statements.
 */
class DocSamplesTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern BLOCK = Pattern.compile("(?s)```java\n(.*?)```");
  private static final Pattern TYPE =
      Pattern.compile("(?m)^(?:public |final )*(?:class|record|interface) (\\w+)");
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*$");
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]*)#?([^)]*)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")), docs.sorted())
          .filter(page -> page.toString().endsWith(".md"))
          .toList();
    }
  }

  static List<Named<String>> samples() throws IOException {
    List<Named<String>> samples = new ArrayList<>();
    for (Path page : pages()) {
      // The test kit is not on this module's class path; the core's tests cover its page.
      if (!page.endsWith("testing.md")) {
        BLOCK
            .matcher(Files.readString(page))
            .results()
            .forEach(block -> samples.add(Named.of(page + " at " + block.start(), block.group(1))));
      }
    }
    return samples;
  }

  @ParameterizedTest
  @MethodSource("samples")
  void sampleCompilesAndRuns(String sample, @TempDir Path folder) throws Exception {
    Matcher type = TYPE.matcher(sample);
    if (type.find()) {
      compile(folder, type.group(1), sample);
      return;
    }
    String imports =
        String.join("\n", IMPORT.matcher(sample).results().map(line -> line.group()).toList());
    String body = IMPORT.matcher(sample).replaceAll("");
    compile(
        folder,
        "Sample",
        imports
            + "public class Sample { public static void run() throws Exception {\n"
            + body
            + "}}");
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      loader.loadClass("Sample").getMethod("run").invoke(null);
    }
  }

  @Test
  void linksLeadToFilesAndHeadings() throws IOException {
    for (Path page : pages()) {
      for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        assertThat(target).as("link in %s", page).exists();
        if (!link.group(2).isEmpty()) {
          assertThat(anchors(target)).as("link in %s", page).contains(link.group(2));
        }
      }
    }
  }

  private static List<String> anchors(Path page) throws IOException {
    return HEADING
        .matcher(Files.readString(page))
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  private static void compile(Path folder, String name, String source) throws IOException {
    Path file = Files.writeString(folder.resolve(name + ".java"), source);
    var messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                messages,
                messages,
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                folder.toString(),
                file.toString());
    assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
  }
}
