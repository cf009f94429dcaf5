package games.domino.sim.internal.bot.jvm;

import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.function.Consumer;

/** One copy of a bot's classes. Never closed: its players load classes for as long as they live. */
final class BotLoader extends URLClassLoader {
  static final String SERVICES = "META-INF/services/" + PlayerProvider.class.getName();

  /** The bot's own jar or folder, with what its manifest adds. Only read from. */
  private final URLClassLoader home;

  private final boolean isSource;
  private final Consumer<String> warnings;

  /** The class path starts with the bot's own jar or folder. */
  BotLoader(List<Path> classPath, boolean isSource, Consumer<String> warnings) {
    super(
        classPath.stream().map(BotLoader::url).toArray(URL[]::new), Player.class.getClassLoader());
    home = new URLClassLoader(new URL[] {getURLs()[0]}, null);
    this.isSource = isSource;
    this.warnings = warnings;
  }

  static URL url(Path path) {
    try {
      return path.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** A source file's classes come first, so it can be a new version of one on the class path. */
  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (!isSource || home.findResource(fileOf(name)) == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : findClass(name);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try {
      if (home.findResource(fileOf(name)) == null) {
        warnOfClash(name, Collections.list(findResources(fileOf(name))));
      }
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
    return super.findClass(name);
  }

  /** Another jar's providers belong with that jar's classes. */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return name.equals(SERVICES) ? home.findResources(name) : super.getResources(name);
  }

  private void warnOfClash(String name, List<URL> versions) throws IOException {
    for (URL other : Iterables.skip(versions, 1)) {
      if (!Resources.asByteSource(versions.get(0)).contentEquals(Resources.asByteSource(other))) {
        warnings.accept(
            ("uses a class of " + jarOf(versions.get(0), name) + ", but " + jarOf(other, name))
                + " has another version of it; put each in the jar of the bot that needs it");
      }
    }
  }

  private static String jarOf(URL classFile, String name) {
    return classFile.getPath().replace(fileOf(name), "");
  }

  private static String fileOf(String className) {
    return className.replace('.', '/') + ".class";
  }
}
