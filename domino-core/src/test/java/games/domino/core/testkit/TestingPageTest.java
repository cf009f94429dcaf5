package games.domino.core.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Compiles the samples of docs/testing.md, and runs the tests among them. */
class TestingPageTest {
  private static final Pattern SAMPLE = Pattern.compile("(?ms)^```java\n(.*?^class (\\w+).*?)^```");

  @Test
  void theSamplesCompileAndPass(@TempDir Path folder) throws Exception {
    String page = Files.readString(Path.of("../docs/testing.md"));
    List<String> names = new ArrayList<>();
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
    for (Matcher sample = SAMPLE.matcher(page); sample.find(); ) {
      names.add(sample.group(2));
      arguments.add(
          Files.writeString(folder.resolve(sample.group(2) + ".java"), sample.group(1)).toString());
    }
    assertThat(names).hasSize(Splitter.on("```java").splitToList(page).size() - 1);

    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .as("javac's exit code")
        .isZero();

    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      int run = 0;
      for (String name : names) {
        run += runTests(loader.loadClass(name));
      }
      assertThat(run).isPositive();
    }
  }

  private static int runTests(Class<?> type) {
    List<Method> tests =
        AnnotationSupport.findAnnotatedMethods(type, Test.class, HierarchyTraversalMode.TOP_DOWN);
    tests.forEach(
        test -> ReflectionSupport.invokeMethod(test, ReflectionSupport.newInstance(type)));
    return tests.size();
  }
}
