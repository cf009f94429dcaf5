package games.domino.sim.bots;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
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
import org.jspecify.annotations.Nullable;

/** Makes instances of the {@link Player} in a Java source file. */
public final class SourcePlayer implements Supplier<Player> {
  private final MethodHandle constructor;

  private SourcePlayer(MethodHandle constructor) {
    this.constructor = constructor;
  }

  /**
   * Compiles the file against some jars and class folders, and runs none of it.
   *
   * @param options for a constructor that takes a map
   * @throws IllegalArgumentException if it does not compile or does not hold one player
   */
  public static CopiedBot compile(Path file, List<Path> libraries, Map<String, String> options) {
    List<URL> urls = libraries.stream().map(BotCode::locate).toList();
    SourceCompiler.Compiled compiled = SourceCompiler.compile(file, libraries);
    BotCode code = BotCode.ofCompiled(compiled.bytecode(), urls);
    try {
      String name = playerClass(file, compiled.ownClasses(), code.original()).getName();
      return new CopiedBot(code, new Maker(file.toString(), name, ImmutableMap.copyOf(options)));
    } catch (Error | SecurityException thrown) {
      throw Faults.refusal(file.toString(), thrown);
    }
  }

  private record Maker(String file, String className, ImmutableMap<String, String> options)
      implements PlayerMaker {
    @Override
    public Supplier<Player> load(ClassLoader copy) {
      MethodHandle plain;
      MethodHandle withOptions;
      try {
        Class<?> type = Class.forName(className, true, copy);
        plain = constructor(type);
        withOptions = constructor(type, Map.class);
      } catch (ReflectiveOperationException | Error thrown) {
        throw Faults.refusal(file, thrown);
      }
      if (plain != null && options.isEmpty()) {
        return new SourcePlayer(plain);
      }
      if (withOptions == null) {
        throw new IllegalArgumentException(
            (file + ": " + className + " needs a constructor ")
                + (options.isEmpty() ? "without arguments, or one " : "")
                + "that takes its options as a Map<String, String>");
      }
      SourcePlayer players = new SourcePlayer(withOptions.bindTo(options));
      try {
        // Making one reports a bad value now, and not as a forfeit in every game.
        var unused = players.get();
      } catch (RuntimeException | Error thrown) {
        throw Faults.refusal(file + " refuses the options " + options, thrown);
      }
      return players;
    }

    private static @Nullable MethodHandle constructor(Class<?> type, Class<?>... parameters)
        throws IllegalAccessException {
      try {
        Constructor<?> constructor = type.getDeclaredConstructor(parameters);
        constructor.setAccessible(true);
        return MethodHandles.publicLookup().unreflectConstructor(constructor);
      } catch (NoSuchMethodException none) {
        return null;
      }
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
