package games.domino.core.player;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.ServiceLoader;

/** The built-in players, and lookup by name. Built-in players keep no state and are thread-safe. */
public final class Players {
  private static final Player HEAVIEST = new HeaviestPlayer();
  private static final Player RANDOM = new RandomPlayer();

  private static final ImmutableList<PlayerProvider> BUILT_IN =
      ImmutableList.of(
          new FixedProvider("random", "Picks any legal move with equal chance.", RANDOM),
          new FixedProvider("heaviest", "Sheds its heaviest tile, favouring doubles.", HEAVIEST));

  private Players() {}

  /**
   * {@return the player {@code heaviest}, whose choices never change between releases} It plays the
   * tile of highest rank: pips, plus 4 for a double. Equal ranks go to more pips, then to the
   * higher half. It takes the first end that fits of left, right, up, down.
   */
  public static Player heaviestTile() {
    return HEAVIEST;
  }

  /**
   * {@return the player {@code random}, whose choices never change between releases} It picks
   * uniformly among the legal moves.
   */
  public static Player random() {
    return RANDOM;
  }

  /**
   * {@return the player that a spec names, among {@link #providers()}}
   *
   * @param spec {@code name[:key=value,...]}, such as {@code heaviest}
   * @throws IllegalArgumentException if the name, a key or a value is not acceptable
   */
  public static Player named(String spec) {
    return PlayerSpec.parse(spec).get();
  }

  /** {@return the providers of the built-in players, weakest first} */
  public static List<PlayerProvider> builtIn() {
    return BUILT_IN;
  }

  /** {@return the built-in providers, then those that the thread's context class loader offers} */
  public static List<PlayerProvider> providers() {
    return providers(Thread.currentThread().getContextClassLoader());
  }

  /**
   * {@return the built-in providers, then those that a class loader offers as services}
   *
   * @param loader where to look
   */
  public static List<PlayerProvider> providers(ClassLoader loader) {
    return ImmutableList.<PlayerProvider>builder()
        .addAll(BUILT_IN)
        .addAll(ServiceLoader.load(PlayerProvider.class, loader))
        .build();
  }
}
