package games.domino.sim.internal.bot.jvm;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableMap;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.Players;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that any JVM needs to make the players of a Java file or jar.
 *
 * @param label what messages call it
 * @param className of a {@link PlayerProvider} if {@code provided}, and else of a {@link Player}
 * @param classPath its own jar or folder, and then its libraries
 * @param files those that its author wrote or handed in
 * @param counterSamples if above 0, it is only the model of a {@code counter} with that effort
 */
public record JavaCode(
    String label,
    String className,
    boolean provided,
    Map<String, String> options,
    List<Path> classPath,
    List<Path> files,
    int counterSamples) {

  /** The code of the {@code counter} that has this bot as its model. */
  public JavaCode countered(int samples) {
    return new JavaCode(label, className, provided, options, classPath, files, samples);
  }

  /**
   * Loads a copy of the classes, with static fields of its own, and runs their initializers.
   *
   * @throws IllegalArgumentException if it cannot make players
   */
  public Supplier<Player> load(Consumer<String> warnings) {
    Supplier<Player> players;
    try {
      Class<?> type = Class.forName(className, true, new BotLoader(classPath, !provided, warnings));
      players = provided ? fromProvider(type) : fromConstructor(type);
    } catch (ReflectiveOperationException | Error thrown) {
      throw BotExceptions.refusal(label, thrown);
    }
    if (provided || !options.isEmpty()) {
      try {
        // Making one reports a bad value now, and not as a forfeit in every game.
        requireNonNull(players.get(), "no player was made");
      } catch (RuntimeException | Error thrown) {
        throw BotExceptions.refusal(
            label + (provided ? "" : " refuses the options " + options), thrown);
      }
    }
    return counterSamples == 0 ? players : () -> Players.counter(players, counterSamples);
  }

  private Supplier<Player> fromProvider(Class<?> type) throws ReflectiveOperationException {
    PlayerProvider provider = (PlayerProvider) type.getConstructor().newInstance();
    Map<String, String> all = ImmutableMap.copyOf(options);
    return () -> provider.create(all);
  }

  private Supplier<Player> fromConstructor(Class<?> type) {
    Constructor<?> plain = options.isEmpty() ? constructor(type) : null;
    Constructor<?> chosen = plain != null ? plain : constructor(type, Map.class);
    checkArgument(
        chosen != null,
        "%s: %s needs a constructor %sthat takes its options as a Map<String, String>",
        label,
        className,
        options.isEmpty() ? "without arguments, or one " : "");
    Object[] arguments =
        plain != null ? new Object[0] : new Object[] {ImmutableMap.copyOf(options)};
    return () -> {
      try {
        return (Player) chosen.newInstance(arguments);
      } catch (ReflectiveOperationException e) {
        Throwable thrown = requireNonNullElse(e.getCause(), e);
        Throwables.throwIfUnchecked(thrown);
        throw new IllegalStateException(thrown);
      }
    };
  }

  private static @Nullable Constructor<?> constructor(Class<?> type, Class<?>... parameters) {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor(parameters);
      constructor.setAccessible(true);
      return constructor;
    } catch (NoSuchMethodException none) {
      return null;
    }
  }
}
