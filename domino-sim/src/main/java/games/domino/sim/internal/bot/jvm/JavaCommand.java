package games.domino.sim.internal.bot.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import games.domino.core.player.Player;
import java.io.File;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The command that runs one of this library's programs in another JVM. */
public final class JavaCommand {
  /** They are meant for the run's JVM, and could overrule the heap or clash with the collector. */
  public static final ImmutableList<String> OPTION_VARIABLES =
      ImmutableList.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** For the records that pass between the two JVMs. */
  static final Gson GSON =
      new GsonBuilder()
          .registerTypeHierarchyAdapter(
              Path.class,
              (JsonSerializer<Path>) (path, type, context) -> new JsonPrimitive(path.toString()))
          .registerTypeAdapter(
              Path.class,
              (JsonDeserializer<Path>) (json, type, context) -> Path.of(json.getAsString()))
          .create();

  private JavaCommand() {}

  /** The program gets its job as one argument, which {@link #job} reads. */
  static List<String> of(Class<?> main, int heapMegabytes, Record job) {
    return ImmutableList.<String>builder()
        .add(Path.of(System.getProperty("java.home"), "bin", "java").toString())
        .add("-Xmx" + heapMegabytes + "m", "-Xms16m", "-XX:+UseSerialGC")
        // A killed JVM would leave its file of counters behind.
        .add("-XX:-UsePerfData")
        // Standard output is for answers.
        .add("-XX:+DisplayVMOutputToStderr", "-Xlog:disable")
        .add("-cp", classPath(), main.getName())
        // Neither a locale nor Windows' quoting can damage this.
        .add(URLEncoder.encode(GSON.toJson(job), UTF_8))
        .build();
  }

  static <T> T job(String[] args, Class<T> type) {
    return GSON.fromJson(URLDecoder.decode(args[0], UTF_8), type);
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

  /** The jar or folder that a class came from. */
  static Path homeOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** The jars and folders on the module path, even of modules that were not resolved. */
  static List<Path> modules() {
    Path[] entries =
        Splitter.on(File.pathSeparator)
            .omitEmptyStrings()
            .splitToStream(System.getProperty("jdk.module.path", ""))
            .map(Path::of)
            .toArray(Path[]::new);
    return ModuleFinder.of(entries).findAll().stream()
        .flatMap(module -> module.location().stream())
        .map(Path::of)
        .sorted()
        .toList();
  }
}
