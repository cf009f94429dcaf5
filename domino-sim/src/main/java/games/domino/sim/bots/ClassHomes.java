package games.domino.sim.bots;

import com.google.common.base.Splitter;
import java.io.File;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds the jars and folders of this JVM's classes, for a compiler or another JVM. */
final class ClassHomes {
  private ClassHomes() {}

  static Path of(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** Of a module on the module path, even one that was not resolved. */
  static Optional<Path> ofModule(String name) {
    return modulePath().find(name).flatMap(ModuleReference::location).map(Path::of);
  }

  /** Of all modules on the module path. */
  static List<Path> modules() {
    return modulePath().findAll().stream()
        .flatMap(module -> module.location().stream())
        .map(Path::of)
        .sorted()
        .toList();
  }

  private static ModuleFinder modulePath() {
    return ModuleFinder.of(
        Splitter.on(File.pathSeparator)
            .omitEmptyStrings()
            .splitToStream(System.getProperty("jdk.module.path", ""))
            .map(Path::of)
            .toArray(Path[]::new));
  }
}
