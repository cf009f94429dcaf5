package games.domino.sim.bots;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.player.Player;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Makes instances of the {@link Player} in a Java source file. */
public final class SourcePlayer implements Supplier<Player> {
  private final MethodHandle constructor;

  private SourcePlayer(Path file, String className, ClassLoader loader) {
    try {
      // Initialized now, so that a failure is one clear error and not a forfeit in every game.
      Constructor<?> noArguments = Class.forName(className, true, loader).getDeclaredConstructor();
      noArguments.setAccessible(true);
      constructor = MethodHandles.publicLookup().unreflectConstructor(noArguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(
          file + ": " + className + " needs a constructor without arguments", e);
    }
  }

  /**
   * Compiles the file against some jars and class folders.
   *
   * @throws IllegalArgumentException if it does not compile or does not hold one player
   */
  public static Bot compile(Path file, List<Path> libraries) {
    List<URL> urls = libraries.stream().map(BotCode::locate).toList();
    Map<String, byte[]> bytecode = SourceCompiler.compile(file, libraries);
    BotCode code = BotCode.ofCompiled(bytecode, urls);
    try {
      String name = playerClass(file, bytecode.keySet(), code.original()).getName();
      return new CopiedBot(
          code,
          new SourcePlayer(file, name, code.original()),
          loader -> new SourcePlayer(file, name, loader));
    } catch (Error thrown) {
      throw Faults.refusal(file.toString(), thrown);
    }
  }

  private static Class<?> playerClass(Path file, Set<String> names, ClassLoader loader) {
    List<Class<?>> players =
        names.stream()
            .<Class<?>>map(name -> uninitialized(name, loader))
            .filter(type -> Player.class.isAssignableFrom(type) && type.getEnclosingClass() == null)
            .filter(type -> !Modifier.isAbstract(type.getModifiers()))
            .toList();
    for (Class<?> player : players) {
      if (file.endsWith(player.getSimpleName() + ".java")) {
        return player;
      }
    }
    checkArgument(
        players.size() == 1,
        "%s has %s top-level classes that implement %s; expected one, or one named like the file",
        file,
        players.size(),
        Player.class.getName());
    return players.get(0);
  }

  private static Class<?> uninitialized(String name, ClassLoader loader) {
    try {
      return loader.loadClass(name);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public Player get() {
    try {
      return (Player) constructor.invoke();
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable checked) {
      throw new IllegalStateException(checked);
    }
  }
}
