package games.domino.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class LicencesIT {
  @Test
  void theJarNamesEachLibraryInItAndHasEveryLineOfItsNotices() throws IOException {
    try (ZipFile ours = new ZipFile(System.getProperty("domino.jar"))) {
      List<String> notices = notices(ours);
      List<String> libraries = new ArrayList<>();
      for (String path :
          Splitter.on(File.pathSeparator).split(System.getProperty("java.class.path"))) {
        if (path.endsWith(".jar") && !Path.of(path).getFileName().toString().startsWith("domino")) {
          try (ZipFile library = new ZipFile(path)) {
            if (library.stream().anyMatch(entry -> isClassOf(ours, entry))) {
              // Maven keeps a jar in the folder ARTIFACT/VERSION.
              libraries.add(Path.of(path).getParent().getParent().getFileName().toString());
              assertThat(notices).as(path).containsAll(notices(library));
            }
          }
        }
      }

      List<String> listed =
          lines(ours, ours.getEntry("META-INF/THIRD-PARTY.txt")).stream()
              .filter(line -> line.contains("  "))
              .map(line -> line.substring(0, line.indexOf(' ')))
              .toList();
      assertThat(libraries).contains("guava").hasSameElementsAs(listed);
    }
  }

  private static boolean isClassOf(ZipFile jar, ZipEntry entry) {
    return entry.getName().endsWith(".class") && jar.getEntry(entry.getName()) != null;
  }

  private static List<String> notices(ZipFile jar) throws IOException {
    List<String> lines = new ArrayList<>();
    for (ZipEntry entry : Collections.list(jar.entries())) {
      if (entry.getName().matches("(?i).*(licen[cs]e|notice)[^/.]*(\\.txt|\\.md)?")) {
        lines.addAll(lines(jar, entry));
      }
    }
    return lines;
  }

  private static List<String> lines(ZipFile jar, ZipEntry entry) throws IOException {
    String text = new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
    return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }
}
