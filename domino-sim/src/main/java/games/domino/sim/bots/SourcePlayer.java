package games.domino.sim.bots;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Throwables;
import games.domino.core.player.Player;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Makes instances of the {@link Player} in a Java source file. */
public final class SourcePlayer implements Supplier<Player> {
  private final MethodHandle constructor;

  /**
   * Compiles the file.
   *
   * @throws IllegalArgumentException if it does not compile or does not hold one player
   */
  public SourcePlayer(Path file) {
    Class<?> type = playerClass(file, SourceCompiler.compile(file));
    try {
      // Now, so that a failure is one clear error and not a forfeit in every game.
      Class.forName(type.getName(), true, type.getClassLoader());
      Constructor<?> noArguments = type.getDeclaredConstructor();
      noArguments.setAccessible(true);
      constructor = MethodHandles.publicLookup().unreflectConstructor(noArguments);
    } catch (ExceptionInInitializerError e) {
      throw new IllegalArgumentException(
          file + ": a static initializer threw " + Throwables.getRootCause(e), e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(
          file + ": " + type.getName() + " needs a constructor without arguments", e);
    }
  }

  private static Class<?> playerClass(Path file, List<Class<?>> classes) {
    List<Class<?>> players =
        classes.stream()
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
