package games.domino.sim.internal.bot.jvm;

import com.google.common.io.MoreFiles;
import games.domino.sim.internal.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** A bot's source file, or one of its helpers. */
final class SourceFile extends SimpleJavaFileObject {
  private static final Pattern PACKAGE =
      Pattern.compile("(?m)^\\s*package\\s+([\\p{javaJavaIdentifierPart}.]+)\\s*;");

  private final Path path;
  private final String packageName;

  private SourceFile(Path path, String packageName) {
    super(path.toUri(), JavaFileObject.Kind.SOURCE);
    this.path = path;
    this.packageName = packageName;
  }

  static SourceFile of(Path path) throws IOException {
    Matcher declared = PACKAGE.matcher(TextFiles.read(path));
    return new SourceFile(path, declared.find() ? declared.group(1) : "");
  }

  /** The name of the class that the file should hold. */
  String className() {
    String simple = MoreFiles.getNameWithoutExtension(path);
    return packageName.isEmpty() ? simple : packageName + "." + simple;
  }

  /**
   * The files of a package, as seen from this one. Those beside it count as of its own package,
   * whatever their folder is called.
   */
  List<JavaFileObject> neighbours(String inPackage) throws IOException {
    Path folder = folderOf(inPackage);
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(
              file -> file.toString().endsWith(".java") && !file.toString().endsWith("-info.java"))
          .<JavaFileObject>map(file -> new SourceFile(file, inPackage))
          .toList();
    }
  }

  private Path folderOf(String inPackage) {
    Path own = path.resolveSibling("");
    if (inPackage.equals(packageName) || inPackage.startsWith(packageName + ".")) {
      return own.resolve("." + inPackage.substring(packageName.length()).replace('.', '/'))
          .normalize();
    }
    Path ownPackage = Path.of(packageName.replace('.', '/'));
    Path root = own;
    if (!packageName.isEmpty() && own.toAbsolutePath().normalize().endsWith(ownPackage)) {
      root = own.resolve("../".repeat(ownPackage.getNameCount())).normalize();
    }
    return root.resolve(inPackage.replace('.', '/'));
  }

  @Override
  public String getName() {
    return path.toString();
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
    return TextFiles.read(path);
  }
}
