package games.domino.sim.bots;

import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import games.domino.sim.csv.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The classes of one source file, jar or class folder, with its libraries. They can be loaded any
 * number of times, and each copy has static fields of its own.
 */
final class BotCode {
  private static final String SERVICES = "META-INF/services/" + PlayerProvider.class.getName();

  private final Parts parts;

  /** The bot's own jar or folder, if it has one, with what its manifest adds. Only read from. */
  private final URLClassLoader home;

  private final URL[] searchPath;
  private final ClassLoader original;
  private final AtomicBoolean originalTaken = new AtomicBoolean();
  private final AtomicBoolean clashShown = new AtomicBoolean();
  private volatile @Nullable String clash;

  /**
   * All that another JVM needs to load the same code.
   *
   * @param compiled bytecode by class name
   */
  record Parts(Map<String, byte[]> compiled, List<URL> home, List<URL> libraries)
      implements Serializable {}

  BotCode(Parts parts) {
    this.parts = parts;
    home = new URLClassLoader(parts.home().toArray(URL[]::new), null);
    searchPath =
        Stream.concat(parts.home().stream(), parts.libraries().stream())
            .distinct()
            .toArray(URL[]::new);
    original = new Loader();
  }

  static BotCode ofCompiled(Map<String, byte[]> compiled, List<URL> libraries) {
    return new BotCode(new Parts(compiled, List.of(), libraries));
  }

  static BotCode ofJar(URL jarOrFolder, List<URL> libraries) {
    return new BotCode(new Parts(Map.of(), List.of(jarOrFolder), libraries));
  }

  Parts parts() {
    return parts;
  }

  /** The one address of a jar or class folder, however its path is spelled. */
  static URL locate(Path path) {
    try {
      if (!Files.isDirectory(path)) {
        new JarFile(path.toFile()).close();
      }
      return path.toRealPath().toUri().toURL();
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read " + path + " as a jar: " + Text.reason(e), e);
    }
  }

  /** The copy with which the bot is found and checked. */
  ClassLoader original() {
    return original;
  }

  /** True for the first caller alone, which may play with the original and save loading a copy. */
  boolean takeOriginal() {
    return !originalTaken.getAndSet(true);
  }

  ClassLoader newCopy() {
    return new Loader();
  }

  /** Tells, once, of a class that was loaded from one library while another has a different one. */
  @Nullable String takeClash() {
    String found = clash;
    return found != null && !clashShown.get() && !clashShown.getAndSet(true) ? found : null;
  }

  /** Never closed: its players load classes for as long as they live. */
  private final class Loader extends URLClassLoader {
    Loader() {
      super(searchPath, Player.class.getClassLoader());
    }

    /** A source file's classes come first, so it can be a new version of one on the class path. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      byte[] code = parts.compiled().get(name);
      if (code == null) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      String file = name.replace('.', '/') + ".class";
      try {
        if (clash == null && home.findResource(file) == null) {
          noteClash(name, Collections.list(findResources(file)));
        }
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
      return super.findClass(name);
    }

    /** Another jar's providers belong with that jar's classes. */
    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
      return name.equals(SERVICES) ? home.findResources(name) : super.findResources(name);
    }

    private void noteClash(String name, List<URL> versions) throws IOException {
      for (int i = 1; i < versions.size(); i++) {
        if (!Arrays.equals(read(versions.get(0)), read(versions.get(i)))) {
          clash =
              "uses the class "
                  + name
                  + " of "
                  + versions.get(0).getPath()
                  + ", but "
                  + versions.get(i).getPath()
                  + " differs; put each version in the jar of the bot that needs it";
          return;
        }
      }
    }

    private static byte[] read(URL url) throws IOException {
      try (InputStream in = url.openStream()) {
        return in.readAllBytes();
      }
    }
  }
}
