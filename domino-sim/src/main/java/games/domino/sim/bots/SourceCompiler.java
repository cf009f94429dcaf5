package games.domino.sim.bots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Utf8;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import games.domino.core.player.Player;
import games.domino.sim.csv.Text;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one source file in memory. */
final class SourceCompiler {
  /** A class from each module of annotations that the library's class files mention. */
  private static final ImmutableMap<String, String> ANNOTATIONS =
      ImmutableMap.of(
          "org.jspecify", "org.jspecify.annotations.NonNull",
          "com.google.errorprone.annotations", "com.google.errorprone.annotations.Immutable");

  private SourceCompiler() {}

  /** The bytecode of the file's classes, by name. */
  static Map<String, byte[]> compile(Path file, List<Path> libraries) {
    checkArgument(Files.isRegularFile(file), "cannot read %s: there is no such file", file);
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    checkArgument(javac != null, "compiling %s needs a JDK, but this Java has no compiler", file);
    Map<String, ByteArrayOutputStream> bytecode = new TreeMap<>();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath(libraries));
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      List<String> options = List.of("-proc:none", "-g");
      boolean compiled =
          javac
              .getTask(
                  messages, capturing(files, bytecode), null, options, null, List.of(source(file)))
              .call();
      checkArgument(compiled, "%s does not compile:\n%s", file, messages.toString().strip());
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read " + file + ": " + Text.reason(e), e);
    }
    return ImmutableMap.copyOf(Maps.transformValues(bytecode, ByteArrayOutputStream::toByteArray));
  }

  /** Decoded here, since javac complains of bytes that are not UTF-8 and then compiles others. */
  private static JavaFileObject source(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    String text =
        new String(bytes, Utf8.isWellFormed(bytes) ? UTF_8 : Charset.forName("windows-1252"));
    return new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public String getName() {
        return file.toString();
      }

      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
      }
    };
  }

  private static List<Path> classPath(List<Path> libraries) {
    List<Path> entries = new ArrayList<>(List.of(home(Player.class), home(ImmutableList.class)));
    ANNOTATIONS.forEach(
        (module, annotation) -> {
          try {
            entries.add(home(Class.forName(annotation, false, Player.class.getClassLoader())));
          } catch (ClassNotFoundException optionalAtRunTime) {
            onModulePath(module).ifPresent(entries::add);
          }
        });
    entries.addAll(libraries);
    return entries;
  }

  private static Path home(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  private static Optional<Path> onModulePath(String module) {
    Path[] modulePath =
        Splitter.on(File.pathSeparator)
            .omitEmptyStrings()
            .splitToStream(System.getProperty("jdk.module.path", ""))
            .map(Path::of)
            .toArray(Path[]::new);
    return ModuleFinder.of(modulePath)
        .find(module)
        .flatMap(ModuleReference::location)
        .map(Path::of);
  }

  private static JavaFileManager capturing(
      JavaFileManager files, Map<String, ByteArrayOutputStream> bytecode) {
    return new ForwardingJavaFileManager<>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return bytecode.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
          }
        };
      }
    };
  }
}
