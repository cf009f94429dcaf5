import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import org.jspecify.annotations.NullMarked;

/** Runs a main class as a phone would, where {@code java.util.random} cannot be found. */
@NullMarked
public final class WithoutRandomPackage extends URLClassLoader {
  private WithoutRandomPackage(URL[] classPath) {
    super(classPath, getPlatformClassLoader());
  }

  /** Takes the class's name, and then each entry of its class path. */
  public static void main(String[] args) throws Exception {
    URL[] classPath = new URL[args.length - 1];
    for (int i = 0; i < classPath.length; i++) {
      classPath[i] = new File(args[i + 1]).toURI().toURL();
    }
    try (var loader = new WithoutRandomPackage(classPath)) {
      Thread.currentThread().setContextClassLoader(loader);
      Object noArguments = new String[0];
      loader.loadClass(args[0]).getMethod("main", String[].class).invoke(null, noArguments);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (name.startsWith("java.util.random.")) {
      throw new ClassNotFoundException(name);
    }
    return super.loadClass(name, resolve);
  }
}
