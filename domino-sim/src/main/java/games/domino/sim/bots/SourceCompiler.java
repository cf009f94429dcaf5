package games.domino.sim.bots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.player.Player;
import games.domino.sim.csv.Text;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.NonNull;

/** Compiles one source file in memory, into a class loader of its own. */
final class SourceCompiler extends ClassLoader {
  private final Map<String, ByteArrayOutputStream> bytecode = new TreeMap<>();

  private SourceCompiler() {
    super(Player.class.getClassLoader());
  }

  /** The file's classes, not yet initialized. */
  static List<Class<?>> compile(Path file) {
    checkArgument(Files.isRegularFile(file), "cannot read %s: there is no such file", file);
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    checkArgument(javac != null, "compiling %s needs a JDK, but this Java has no compiler", file);
    SourceCompiler loader = new SourceCompiler();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      List<String> options =
          List.of("-classpath", classPath(), "-sourcepath", "", "-proc:none", "-g");
      boolean compiled =
          javac
              .getTask(
                  messages,
                  loader.capturing(files),
                  null,
                  options,
                  null,
                  files.getJavaFileObjects(file))
              .call();
      checkArgument(compiled, "%s does not compile:\n%s", file, messages.toString().strip());
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read " + file + ": " + Text.reason(e), e);
    }
    List<Class<?>> classes = new ArrayList<>();
    for (String name : loader.bytecode.keySet()) {
      classes.add(loader.define(name));
    }
    return classes;
  }

  /** The library, with Guava and the annotations that its class files mention. */
  private static String classPath() {
    List<String> entries = new ArrayList<>();
    for (Class<?> type :
        List.of(Player.class, ImmutableList.class, NonNull.class, Immutable.class)) {
      String location = type.getProtectionDomain().getCodeSource().getLocation().toString();
      entries.add(Path.of(URI.create(location)).toString());
    }
    return String.join(File.pathSeparator, entries);
  }

  private JavaFileManager capturing(JavaFileManager files) {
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

  /**
   * The file's own classes come first, so that it can be a new version of one on the class path.
   */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return bytecode.containsKey(name) ? define(name) : super.loadClass(name, resolve);
  }

  private synchronized Class<?> define(String name) {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    byte[] code = requireNonNull(bytecode.get(name)).toByteArray();
    return defineClass(name, code, 0, code.length);
  }
}
