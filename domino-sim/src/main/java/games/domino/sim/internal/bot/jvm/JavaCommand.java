package games.domino.sim.internal.bot.jvm;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.gson.Gson;
import games.domino.core.player.Player;
import java.io.File;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The command that runs one of this library's programs in another JVM. */
public final class JavaCommand {
  /** They are meant for the run's JVM, and could overrule the heap or clash with the collector. */
  public static final ImmutableList<String> OPTION_VARIABLES =
      ImmutableList.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  private JavaCommand() {}

  static List<String> of(Class<?> main, int heapMegabytes, List<String> arguments) {
    return ImmutableList.<String>builder()
        .add(Path.of(System.getProperty("java.home"), "bin", "java").toString())
        .add("-Xmx" + heapMegabytes + "m", "-Xms16m", "-XX:+UseSerialGC")
        // A killed JVM would leave its file of counters behind.
        .add("-XX:-UsePerfData")
        // Standard output is for answers.
        .add("-XX:+DisplayVMOutputToStderr", "-Xlog:disable")
        .add("-cp", classPath(), main.getName())
        .addAll(arguments)
        .build();
  }

  /** The JVM's own paths may not hold this library, as under a build tool's class loader. */
  private static String classPath() {
    Stream<Path> libraries =
        Stream.of(JavaCommand.class, Player.class, ImmutableList.class, Gson.class)
            .map(JavaCommand::homeOf);
    return Stream.concat(
            Stream.of(System.getProperty("java.class.path", "")),
            Stream.concat(libraries, modules().stream()).map(Path::toString))
        .filter(entry -> !entry.isEmpty())
        .distinct()
        .collect(joining(File.pathSeparator));
  }

  static String join(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(joining(File.pathSeparator));
  }

  static List<Path> split(String paths) {
    Splitter entries = Splitter.on(File.pathSeparator).omitEmptyStrings();
    return entries.splitToStream(paths).map(Path::of).toList();
  }

  /** The jar or folder that a class came from. */
  static Path homeOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** The jars and folders on the module path, even of modules that were not resolved. */
  static List<Path> modules() {
    Path[] entries = split(System.getProperty("jdk.module.path", "")).toArray(Path[]::new);
    return ModuleFinder.of(entries).findAll().stream()
        .flatMap(module -> module.location().stream())
        .map(Path::of)
        .sorted()
        .toList();
  }
}
