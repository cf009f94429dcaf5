package games.domino.core.player;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.text.Range;
import games.domino.core.player.internal.montecarlo.Effort;
import games.domino.core.player.internal.neural.Network;
import games.domino.core.player.internal.neural.NetworkFile;
import games.domino.core.player.internal.neural.ShippedNetwork;
import games.domino.core.player.internal.neural.Trainer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** The built-in players, and lookup by name. Built-in players keep no state and are thread-safe. */
public final class Players {
  private static final HeaviestPlayer HEAVIEST = new HeaviestPlayer();
  private static final Player RANDOM = new RandomPlayer();
  private static final BuiltInPlayer TRACKER = new TrackerPlayer();
  private static final Player LEARNED = new LearnedPlayer(TRACKER);
  private static final Range LEVELS = new Range("the level", 1, 10);

  /** Of levels 1 to 7, chosen for even steps in strength. */
  private static final double[] SKILLS = {0, 0.06, 0.12, 0.175, 0.24, 0.31, 0.39};

  /** Where there is no network, level 9 is a hasty {@code expert}. */
  private static final Effort OF_LEVEL_NINE = new Effort(200, () -> false);

  private static final ImmutableList<PlayerProvider> BUILT_IN =
      ImmutableList.of(
          new BuiltInProvider("random", "Picks any legal move with equal chance.", RANDOM),
          new BuiltInProvider("heaviest", "Sheds its heaviest tile, favouring doubles.", HEAVIEST),
          new BuiltInProvider("tracker", "Tracks the suits that others lack; no search.", TRACKER),
          new BuiltInProvider(
              "expert",
              "Samples the hidden tiles and plays each move out.",
              Map.of("samples", "" + Effort.USUAL_SAMPLES),
              option -> expert(Effort.SAMPLES.parse(option.apply("samples")))),
          new BuiltInProvider(
              "learned",
              "A neural network for each preset of two sides; under other rules it is tracker.",
              LEARNED),
          new BuiltInProvider(
              "level",
              "Ten even steps, from a beginner at n=1 to expert at n=10.",
              Map.of("n", "5"),
              option -> level(LEVELS.parse(option.apply("n")))),
          new BuiltInProvider(
              "counter",
              "Knows how its opponents choose, and plays each move out against them.",
              ImmutableMap.of("against", "heaviest", "samples", "" + Effort.USUAL_SAMPLES),
              option ->
                  counter(
                      PlayerSpec.parse(option.apply("against"), builtIn()),
                      Effort.SAMPLES.parse(option.apply("samples")))));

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
   * {@return the player {@code tracker}, which later releases may make stronger} It remembers which
   * suits the other seats lack, and scores each move without search or randomness.
   */
  public static Player tracker() {
    return TRACKER;
  }

  /**
   * {@return the player {@code learned}, which later releases may make stronger} A small neural
   * network scores each move, without search or randomness. There is a network for each preset of
   * two sides. Under rules that play otherwise, it is {@link #tracker}: see {@link #hasNetwork}.
   *
   * @since 0.2.0
   */
  public static Player learned() {
    return LEARNED;
  }

  /**
   * {@return whether {@link #learned()} has a network for some rules} Without one it is {@link
   * #tracker}, and should be called so.
   *
   * @param rules any rules
   * @since 0.3.0
   */
  public static boolean hasNetwork(Rules rules) {
    return ShippedNetwork.gameOf(Access.get().variant(rules)) != null;
  }

  /**
   * {@return a player with a network that {@link #train} wrote} Under any rules but those that it
   * was trained for, the player throws {@link IllegalArgumentException}.
   *
   * @param network is read to its end, and left open
   * @throws IllegalArgumentException if it is no network, is damaged, or has a later format
   * @throws IOException if the stream fails
   * @since 0.3.0
   */
  public static Player learned(InputStream network) throws IOException {
    return new LearnedPlayer.FromFile(NetworkFile.read(network));
  }

  /**
   * Trains a network for {@link #learned(InputStream)} by self-play, on the calling thread. Equal
   * arguments give equal bytes on every platform.
   *
   * @param rules a line game of two sides, up to double-nine; house rules too
   * @param seed decides the first weights and the deals
   * @param effort 1 for a few minutes, 2 for twice as long, and so on; above 0 and at most 100
   * @param progress is told the share of the work that is done, and can end it by throwing
   * @param out receives the network at the end, and is left open
   * @throws IllegalArgumentException if the rules or the effort are not acceptable
   * @throws IOException if the stream fails
   * @since 0.3.0
   */
  public static void train(
      Rules rules, long seed, double effort, DoubleConsumer progress, OutputStream out)
      throws IOException {
    requireNonNull(out, "out");
    Network network = Trainer.of(rules, effort).train(seed, HEAVIEST, progress);
    out.write(NetworkFile.write(List.of(rules.toString()), network));
  }

  /** {@return the player {@code expert} with its default effort, 5 to 60 ms a decision} */
  public static Player expert() {
    return expert(Effort.USUAL_SAMPLES);
  }

  /**
   * {@return the player {@code expert}, which later releases may make stronger} It samples the
   * hidden tiles and plays each move out. It plays to win a single round, and for points in a
   * match. Its effort is a count and never a clock, so its games repeat unless its thread is
   * interrupted.
   *
   * @param samples the most deals to try for one decision, from 1 to 1,000,000
   * @throws IllegalArgumentException if the number of samples is out of range
   */
  public static Player expert(int samples) {
    return expert(samples, () -> false);
  }

  /**
   * {@return the player {@code expert}, which cuts its thinking short when told to} It then plays
   * the best move so far, which at worst is that of {@link #tracker}. An interrupt does the same,
   * and is left set. A decision that is not cut short is that of {@link #expert(int)}.
   *
   * @param samples the most deals to try for one decision, from 1 to 1,000,000
   * @param stop whether to answer now, such as a test of a deadline; the thread that is choosing
   *     asks it before each deal, so it should be quick
   * @throws IllegalArgumentException if the number of samples is out of range
   * @since 0.2.0
   */
  public static Player expert(int samples, BooleanSupplier stop) {
    return new ExpertPlayer(new Effort(samples, stop));
  }

  /**
   * {@return the player {@code counter}, which knows how its opponents choose but not their tiles}
   * It keeps the sampled deals in which they would have played as they did, and plays each move out
   * against them. Its score against a bot shows how far that bot can be exploited, at the least.
   *
   * @param model is asked for a player for each decision. That player is shown thousands of views
   *     of imagined deals, so it should be quick and choose from the view alone. Where it throws or
   *     plays an illegal move, {@link #tracker} answers for it. {@link #learned()} stands in for a
   *     built-in player that searches.
   * @since 0.3.0
   */
  public static Player counter(Supplier<? extends Player> model) {
    return counter(model, Effort.USUAL_SAMPLES);
  }

  /**
   * {@return the player {@code counter}, with more or less effort}
   *
   * @param model as for {@link #counter(Supplier)}
   * @param samples the most deals to play out for one decision, from 1 to 1,000,000
   * @throws IllegalArgumentException if the number of samples is out of range
   * @since 0.3.0
   */
  public static Player counter(Supplier<? extends Player> model, int samples) {
    return new CounterPlayer(requireNonNull(model, "model"), new Effort(samples, () -> false));
  }

  /**
   * {@return the player {@code level}, an opponent of a chosen strength under any rules} The steps
   * are about even. Level 1 loses to {@link #heaviestTile}, level 8 is {@link #tracker} and level
   * 10 is {@link #expert()}. The low levels forget who was stuck, cling to their doubles and heavy
   * tiles, and misjudge close moves. Later releases may change how a level plays.
   *
   * @param n from 1 to 10
   * @throws IllegalArgumentException if the level is out of range
   * @since 0.2.0
   */
  public static Player level(int n) {
    return switch (LEVELS.check(n)) {
      case 10 -> expert();
      case 9 -> new LearnedPlayer(new ExpertPlayer(OF_LEVEL_NINE));
      case 8 -> TRACKER;
      default -> new AmateurPlayer(SKILLS[n - 1]);
    };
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

  /** {@return the providers of all built-in players} Later releases may add more, at the end. */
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
