package games.domino.sim.bots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import games.domino.core.player.Player;
import games.domino.sim.csv.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one source file in memory, with the helpers that it needs. */
final class SourceCompiler {
  /** A class from each module of annotations that the library's class files mention. */
  private static final ImmutableMap<String, String> ANNOTATIONS =
      ImmutableMap.of(
          "org.jspecify", "org.jspecify.annotations.NonNull",
          "com.google.errorprone.annotations", "com.google.errorprone.annotations.Immutable");

  private static final ImmutableList<String> OPTIONS =
      ImmutableList.of("-proc:none", "-g", "-Xprefer:source");

  private SourceCompiler() {}

  /**
   * What a file compiles to.
   *
   * @param bytecode by class name
   * @param ownClasses the names of those that are not from helpers
   */
  record Compiled(Map<String, byte[]> bytecode, Set<String> ownClasses) {}

  /** The one refusal that is not the file's fault. */
  static final class NoCompiler extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private NoCompiler(Path file) {
      super("compiling " + file + " needs a JDK, but this Java has no compiler");
    }
  }

  static Compiled compile(Path file, List<Path> libraries) {
    checkArgument(Files.isRegularFile(file), "cannot read %s: there is no such file", file);
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new NoCompiler(file);
    }
    try (StandardJavaFileManager standard = javac.getStandardFileManager(null, null, UTF_8)) {
      standard.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath(libraries));
      standard.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      SourceFile source = SourceFile.of(file);
      StringWriter messages = new StringWriter();
      // Alone first, so that a file that needs no helper is not changed by what lies beside it.
      for (boolean withHelpers : new boolean[] {false, true}) {
        messages.getBuffer().setLength(0);
        InMemory files = new InMemory(standard, source, withHelpers);
        if (succeeds(javac.getTask(messages, files, null, OPTIONS, null, List.of(source)), file)) {
          return files.compiled();
        }
      }
      throw new IllegalArgumentException(
          file + " does not compile:\n" + messages.toString().strip());
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read " + file + ": " + Text.reason(e), e);
    }
  }

  private static boolean succeeds(JavaCompiler.CompilationTask task, Path file) {
    try {
      return task.call();
    } catch (RuntimeException crash) {
      throw Faults.refusal(file + " is too much for the compiler", crash);
    }
  }

  private static List<Path> classPath(List<Path> libraries) {
    List<Path> entries = new ArrayList<>();
    entries.add(ClassHomes.of(Player.class));
    entries.add(ClassHomes.of(ImmutableList.class));
    ANNOTATIONS.forEach(
        (module, annotation) -> {
          try {
            entries.add(
                ClassHomes.of(Class.forName(annotation, false, Player.class.getClassLoader())));
          } catch (ClassNotFoundException optionalAtRunTime) {
            ClassHomes.ofModule(module).ifPresent(entries::add);
          }
        });
    entries.addAll(libraries);
    return entries;
  }

  /** Offers the helpers, and keeps the bytecode. */
  private static final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
    private final SourceFile source;
    private final boolean withHelpers;
    private final Map<String, ByteArrayOutputStream> bytecode = new TreeMap<>();
    private final Set<String> ownClasses = new TreeSet<>();

    InMemory(JavaFileManager standard, SourceFile source, boolean withHelpers) {
      super(standard);
      this.source = source;
      this.withHelpers = withHelpers;
    }

    Compiled compiled() {
      return new Compiled(
          ImmutableMap.copyOf(Maps.transformValues(bytecode, ByteArrayOutputStream::toByteArray)),
          ownClasses);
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
        Location location, String name, JavaFileObject.Kind kind, FileObject origin) {
      if (source.equals(origin)) {
        ownClasses.add(name);
      }
      return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return bytecode.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
        }
      };
    }
  }
}
