package games.domino.sim.internal.bot.jvm;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import games.domino.core.player.Player;
import games.domino.sim.internal.game.RunFailure;
import games.domino.sim.internal.text.Text;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one source file, with the helpers that it needs, and runs none of it. */
public final class SourceCompiler {
  /** A class from each module of annotations that the library's class files mention. */
  private static final ImmutableList<String> ANNOTATIONS =
      ImmutableList.of(
          "org.jspecify.annotations.NonNull", "com.google.errorprone.annotations.Immutable");

  private static final ImmutableList<String> OPTIONS =
      ImmutableList.of("-proc:none", "-g", "-Xprefer:source");

  private SourceCompiler() {}

  /**
   * Writes the classes into an empty folder.
   *
   * @param options for a constructor that takes a map
   * @throws IllegalArgumentException if it does not compile or does not hold one player
   */
  public static JavaCode compile(
      Path file, Map<String, String> options, List<Path> libraries, Path folder) {
    checkArgument(Files.isRegularFile(file), "cannot read %s: there is no such file", file);
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new RunFailure("compiling " + file + " needs a JDK, but this Java has no compiler");
    }
    try (StandardJavaFileManager standard = javac.getStandardFileManager(null, null, UTF_8)) {
      standard.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath(libraries));
      standard.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      standard.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(folder));
      // Alone first, so that a file that needs no helper is not changed by what lies beside it.
      Attempt attempt = new Attempt(standard, SourceFile.of(file), false);
      if (!attempt.compiles(javac)) {
        attempt = new Attempt(standard, attempt.source, true);
        checkArgument(attempt.compiles(javac), "%s does not compile:\n%s", file, attempt.messages);
      }
      List<Path> classPath = Stream.concat(Stream.of(folder), libraries.stream()).toList();
      String player = playerClass(file, attempt.ownClasses, classPath);
      List<Path> files = List.copyOf(attempt.compiled.values());
      return new JavaCode(file.toString(), player, false, options, classPath, files, 0);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read " + file + ": " + Text.reason(e), e);
    }
  }

  private static List<Path> classPath(List<Path> libraries) {
    List<Path> entries = new ArrayList<>();
    entries.add(JavaCommand.homeOf(Player.class));
    entries.add(JavaCommand.homeOf(ImmutableList.class));
    for (String annotation : ANNOTATIONS) {
      try {
        entries.add(
            JavaCommand.homeOf(Class.forName(annotation, false, Player.class.getClassLoader())));
      } catch (ClassNotFoundException notResolved) {
        entries.addAll(JavaCommand.modules());
      }
    }
    entries.addAll(libraries);
    return entries;
  }

  private static String playerClass(Path file, Set<String> names, List<Path> classPath)
      throws IOException {
    List<String> players = new ArrayList<>();
    try (BotLoader loader = new BotLoader(classPath, true, warning -> {})) {
      for (String name : names) {
        Class<?> type = loader.loadClass(name);
        if (Player.class.isAssignableFrom(type)
            && type.getEnclosingClass() == null
            && !Modifier.isAbstract(type.getModifiers())) {
          if (file.endsWith(type.getSimpleName() + ".java")) {
            return name;
          }
          players.add(name);
        }
      }
    } catch (ClassNotFoundException | Error | SecurityException thrown) {
      throw BotExceptions.refusal(file.toString(), thrown);
    }
    checkArgument(
        players.size() == 1,
        "%s has %s top-level classes that implement %s; expected one, or one named like the file",
        file,
        players.size(),
        Player.class.getName());
    return players.get(0);
  }

  /** One run of the compiler. It offers the helpers, and notes which files were compiled. */
  private static final class Attempt extends ForwardingJavaFileManager<JavaFileManager> {
    private final SourceFile source;
    private final boolean withHelpers;
    private final StringWriter messages = new StringWriter();

    /** By the name of the class that each should hold, which is the same in any folder. */
    private final Map<String, Path> compiled = new TreeMap<>();

    /** The names of the classes that are not from helpers. */
    private final Set<String> ownClasses = new TreeSet<>();

    Attempt(JavaFileManager standard, SourceFile source, boolean withHelpers) {
      super(standard);
      this.source = source;
      this.withHelpers = withHelpers;
    }

    boolean compiles(JavaCompiler javac) {
      try {
        return javac.getTask(messages, this, null, OPTIONS, null, List.of(source)).call();
      } catch (RuntimeException crash) {
        throw BotExceptions.refusal(source.getName() + " is too much for the compiler", crash);
      }
    }

    @Override
    public Iterable<JavaFileObject> list(
        Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
        throws IOException {
      return withHelpers && location == StandardLocation.SOURCE_PATH
          ? source.neighbours(packageName)
          : super.list(location, packageName, kinds, recurse);
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
      return file instanceof SourceFile helper
          ? helper.className()
          : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject origin)
        throws IOException {
      if (origin instanceof SourceFile file) {
        compiled.put(file.className(), Path.of(file.getName()));
      }
      if (source.equals(origin)) {
        ownClasses.add(name);
      }
      return super.getJavaFileForOutput(location, name, kind, null);
    }
  }
}
