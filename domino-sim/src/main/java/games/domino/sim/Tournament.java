package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import games.domino.core.Deal;
import games.domino.core.Rules;
import games.domino.core.player.Player;
import games.domino.sim.internal.bot.Bot;
import games.domino.sim.internal.bot.BotSettings;
import games.domino.sim.internal.schedule.DealSet;
import games.domino.sim.internal.schedule.RunLength;
import games.domino.sim.internal.schedule.Schedule;
import games.domino.sim.internal.schedule.Seed;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Seeded games between entrants. Each deal is played at one table, once in each rotation of its
 * entrants, so the luck of the tiles cancels out and nobody has a seat on a deal twice. The games
 * depend on the settings and the seed, and never on the number of threads.
 *
 * <pre>{@code
 * Summary summary =
 *     Tournament.builder().entrant("mine", MyBot::new).entrant("heaviest").seed(1).build().run();
 * }</pre>
 */
public final class Tournament {

  private static final long MAX_GAMES = 1_000_000_000;
  private static final int MAX_THREADS = 1024;
  private static final int DEFAULT_HEAP_MEGABYTES = 256;

  /** A bot that forfeits every other game gets this far once in two million games. */
  private static final int LENIENT_STREAK = 20;

  final Rules rules;
  final TournamentEntrants field;
  final Schedule schedule;
  final @Nullable DealSet fixedDeals;

  final RunLength length;
  final @Nullable Seed seed;
  final int threads;
  final @Nullable Path file;
  final @Nullable OutputStream stream;
  final IfExists ifExists;
  final boolean recorded;
  final @Nullable Sprt sprt;
  final BotSettings bots;
  final int giveUpAfter;
  final @Nullable Consumer<GameResult> onGame;
  final LongConsumer onProgress;
  final @Nullable Consumer<Summary> onSummary;
  final Consumer<String> onMessage;

  private Tournament(Builder builder) {
    rules = builder.rules;
    field = new TournamentEntrants(builder.entrants, rules);
    schedule = new Schedule(rules, field.lineup, builder.gauntlet);
    fixedDeals = builder.deals == null ? null : builder.deals.apply(rules);
    length = RunLength.of(schedule, builder.games, fixedDeals);
    seed = builder.seed;
    threads = builder.threads;
    file = builder.file;
    stream = builder.stream;
    ifExists = builder.ifExists;
    recorded = builder.recorded;
    sprt = builder.sprt;
    if (sprt != null) {
      checkArgument(
          rules.sides() == 2,
          "a sequential test needs two entrants on two sides, but %s has %s sides",
          rules,
          rules.sides());
      Sprt.checkEntrants(names().size());
    }
    boolean listed = builder.entrants.stream().anyMatch(entrant -> entrant.isListed);
    boolean isolated = requireNonNullElse(builder.isolated, listed);
    boolean brokenForfeits =
        builder.onBroken == null ? listed : builder.onBroken == OnBroken.FORFEIT;
    bots = botSettings(builder, isolated, brokenForfeits);
    boolean mayForfeit = field.has(Bot.Origin.OUTSIDE) || field.has(Bot.Origin.CALLER);
    int usualStreak = isolated || brokenForfeits ? LENIENT_STREAK : 0;
    giveUpAfter = mayForfeit ? requireNonNullElse(builder.giveUpAfter, usualStreak) : 0;
    onGame = builder.onGame;
    onProgress = builder.onProgress;
    onSummary = builder.onSummary;
    onMessage = builder.onMessage;
  }

  /** Whatever must be enforced or captured takes a process. */
  private BotSettings botSettings(Builder builder, boolean isolated, boolean brokenForfeits) {
    boolean timed = builder.moveTimeout != null || builder.gameTime != null;
    checkArgument(
        !timed || field.has(Bot.Origin.OUTSIDE) || !field.has(Bot.Origin.CALLER),
        "a time limit would apply to nobody: only a process can be stopped, and a player that is given as an object runs in this JVM; enter it as a Java file, a jar or a program");
    BotSettings settings =
        new BotSettings(
            timed || builder.heapMegabytes != null || builder.logFolder != null,
            builder.moveTimeout,
            builder.gameTime,
            requireNonNullElse(builder.heapMegabytes, DEFAULT_HEAP_MEGABYTES),
            brokenForfeits,
            builder.maxProcesses,
            builder.logFolder);
    return isolated ? settings.isolated() : settings;
  }

  static void checkCount(String what, long count, long most) {
    checkArgument(
        count >= 1 && count <= most, "%s must be from 1 to %s, not %s", what, most, count);
  }

  /** {@return a builder for 1,000 games of {@code draw} on all cores, with no file} */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * {@return the entrants' names as results give them, with any copies that fill the table}
   *
   * @since 0.2.0
   */
  public List<String> names() {
    return field.lineup.names();
  }

  /** {@return the games at all tables together, unless a sequential test stops sooner} */
  public long plannedGames() {
    return length.deals() * schedule.gamesPerDeal();
  }

  /**
   * Plays the games, in constant memory. An entrant that throws, plays an illegal move or is late
   * forfeits that game, and the run goes on. Interrupting the calling thread stops it.
   *
   * @return the summary of all games, those of a resumed file included
   * @throws IllegalArgumentException if an entrant is broken, or the result file is refused; the
   *     file is left as it was
   * @throws TournamentException if the run cannot finish
   */
  public Summary run() {
    return new Run(this).play();
  }

  /** Collects the settings of a tournament. Only the entrants must be given. */
  public static final class Builder {
    private Rules rules = Rules.draw();
    private final List<Entrant> entrants = new ArrayList<>();
    private boolean gauntlet;

    private @Nullable Function<Rules, DealSet> deals;
    private @Nullable Long games;
    private @Nullable Seed seed;
    private int threads = Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);
    private @Nullable Path file;
    private @Nullable OutputStream stream;
    private IfExists ifExists = IfExists.REFUSE;
    private boolean recorded;
    private @Nullable Sprt sprt;
    private @Nullable Duration moveTimeout;
    private @Nullable Duration gameTime;
    private @Nullable Boolean isolated;
    private @Nullable Integer heapMegabytes;
    private @Nullable OnBroken onBroken;
    private @Nullable Integer giveUpAfter;
    private @Nullable Integer maxProcesses;
    private @Nullable Path logFolder;
    private @Nullable Consumer<Summary> onSummary;
    private @Nullable Consumer<GameResult> onGame;
    private LongConsumer onProgress = done -> {};
    private Consumer<String> onMessage = message -> System.err.println(message);

    private Builder() {}

    /**
     * Sets the rules.
     *
     * @param rules by default {@link Rules#draw}
     * @return this builder
     */
    public Builder rules(Rules rules) {
      this.rules = requireNonNull(rules);
      return this;
    }

    /**
     * Adds an entrant. With more entrants than sides, every table of them plays. With fewer, copies
     * of the last one fill the table, and a run says so.
     *
     * @param entrant in team rules it plays both seats of its side, unless it is a partnership
     * @return this builder
     */
    public Builder entrant(Entrant entrant) {
      entrants.add(requireNonNull(entrant));
      return this;
    }

    /**
     * Adds the entrant that {@link Entrant#named(String)} gives.
     *
     * @param spec such as {@code heaviest}
     * @return this builder
     */
    public Builder entrant(String spec) {
      return entrant(Entrant.named(spec));
    }

    /**
     * Adds the entrant that {@link Entrant#of} gives.
     *
     * @param name what results call it
     * @param players asked for a player for each game and seat, by several threads at once
     * @return this builder
     */
    public Builder entrant(String name, Supplier<? extends Player> players) {
      return entrant(Entrant.of(name, players));
    }

    /**
     * Sets whether only the tables with the first entrant play.
     *
     * @param gauntlet false by default
     * @return this builder
     * @since 0.2.0
     */
    public Builder gauntlet(boolean gauntlet) {
      this.gauntlet = gauntlet;
      return this;
    }

    /**
     * Plays these deals in place of shuffled ones, shared out among the tables. Repeats count once.
     * Later rounds of a match are shuffled. Rows are always {@linkplain #recordMoves recorded}.
     *
     * @param deals at least one for each table; {@link #build} checks that they fit the rules
     * @return this builder
     * @since 0.2.0
     */
    public Builder deals(List<Deal> deals) {
      List<Deal> copy = List.copyOf(deals);
      this.deals = played -> DealSet.of(copy, played);
      return this;
    }

    /**
     * Plays the deals in the {@code deal} column of a CSV file, as {@link #deals(List)} does. A
     * cell may hold several rounds of a match.
     *
     * @param file read by {@link #build}
     * @return this builder
     * @since 0.2.0
     */
    public Builder deals(Path file) {
      requireNonNull(file);
      deals = played -> DealSet.read(file, played);
      return this;
    }

    /**
     * Sets the number of games at each table. It is rounded up to fill the last deal.
     *
     * @param games from 1 to a billion; by default 1,000, or fewer to keep all tables within
     *     200,000, or as many as fixed deals give
     * @return this builder
     */
    public Builder games(long games) {
      checkCount("games", games, MAX_GAMES);
      this.games = games;
      return this;
    }

    /**
     * Sets the seed. Without one, a run takes a resumed file's or picks its own: a secret one if
     * files, jars or programs play, since they could guess a small one.
     *
     * @param seed any number
     * @return this builder
     */
    public Builder seed(long seed) {
      this.seed = Seed.of(seed);
      return this;
    }

    /**
     * Sets the seed as a run or a result file spells it.
     *
     * @param seed a whole number, or {@code s} and 16 hex digits
     * @return this builder
     * @since 0.3.0
     */
    public Builder seed(String seed) {
      this.seed = Seed.parse(seed);
      return this;
    }

    /**
     * Sets how many games are played at once. Results do not depend on it.
     *
     * @param threads from 1 to 1,024
     * @return this builder
     */
    public Builder threads(int threads) {
      checkCount("threads", threads, MAX_THREADS);
      this.threads = threads;
      return this;
    }

    /**
     * Writes a CSV row for each game to a file that does not exist yet.
     *
     * @param file the result file
     * @return this builder
     */
    public Builder output(Path file) {
      return output(file, IfExists.REFUSE);
    }

    /**
     * Writes a CSV row for each game.
     *
     * @param file the result file
     * @param ifExists what to do if it is there already
     * @return this builder
     */
    public Builder output(Path file, IfExists ifExists) {
      this.file = requireNonNull(file);
      this.ifExists = requireNonNull(ifExists);
      stream = null;
      return this;
    }

    /**
     * Writes the bytes of a result file to a stream, in place of a file.
     *
     * @param stream flushed after whole deals, and left open
     * @return this builder
     * @since 0.2.0
     */
    public Builder output(OutputStream stream) {
      this.stream = requireNonNull(stream);
      file = null;
      ifExists = IfExists.REFUSE;
      return this;
    }

    /**
     * Sets whether rows hold their game's deal and moves.
     *
     * @param recorded false by default
     * @return this builder
     */
    public Builder recordMoves(boolean recorded) {
      this.recorded = recorded;
      return this;
    }

    /**
     * Stops the run at the first deal that decides a test. The number of games becomes a cap.
     *
     * @param sprt the test; it needs exactly two entrants
     * @return this builder
     */
    public Builder sprt(Sprt sprt) {
      this.sprt = requireNonNull(sprt);
      return this;
    }

    /**
     * Makes a late answer forfeit its game. Only a process has a clock, so Java files and jars then
     * play in processes. Built-in players and objects are not timed.
     *
     * @param timeout the time for one decision: above zero, and at most a day
     * @return this builder
     */
    public Builder moveTimeout(Duration timeout) {
      moveTimeout = BotSettings.checkTime("the move timeout", timeout);
      return this;
    }

    /**
     * Gives each seat of an outside bot a budget for all its decisions in a game. It forfeits when
     * that runs out, and a program's requests say how much is left.
     *
     * @param time above zero, and at most a day
     * @return this builder
     * @since 0.2.0
     */
    public Builder gameTime(Duration time) {
      gameTime = BotSettings.checkTime("the time for a game", time);
      return this;
    }

    /**
     * Sets whether the bots of Java files and jars play in processes of their own, so that a loop,
     * a leak or {@code System.exit} is a forfeit. Unless a time is set, a move then gets 10
     * seconds.
     *
     * @param isolated by default true if an entrant comes from {@link EntrantReader#read}
     * @return this builder
     * @since 0.2.0
     */
    public Builder isolate(boolean isolated) {
      this.isolated = isolated;
      return this;
    }

    /**
     * Sets the heap of each process of a Java file or jar, which then play in processes.
     *
     * @param megabytes at least 16; by default 256
     * @return this builder
     * @since 0.2.0
     */
    public Builder botHeap(int megabytes) {
      checkArgument(
          megabytes >= 16 && megabytes <= 1 << 20,
          "a bot's heap must be from 16 to 1048576 megabytes, not %s",
          megabytes);
      heapMegabytes = megabytes;
      return this;
    }

    /**
     * Sets what becomes of an entrant that does not compile, load or start.
     *
     * @param onBroken by default {@link OnBroken#FORFEIT} if an entrant comes from {@link
     *     EntrantReader#read}, and else {@link OnBroken#STOP}
     * @return this builder
     * @since 0.2.0
     */
    public Builder onBroken(OnBroken onBroken) {
      this.onBroken = requireNonNull(onBroken);
      return this;
    }

    /**
     * Sets after how many forfeits in a row an entrant forfeits all its later games unasked. By
     * default that is 20 with {@link #isolate} or {@link OnBroken#FORFEIT}, and otherwise never.
     *
     * @param forfeits 0 for never
     * @return this builder
     * @since 0.2.0
     */
    public Builder giveUpAfter(int forfeits) {
      checkArgument(
          forfeits >= 0,
          "the forfeits in a row must be 1 or more, or 0 for never, not %s",
          forfeits);
      giveUpAfter = forfeits;
      return this;
    }

    /**
     * Caps the bots' processes that are alive at once. Results do not depend on it. By default
     * there is room for each entrant at each seat, and for the games under way.
     *
     * @param processes at least 1; the games under way get theirs in any case
     * @return this builder
     * @since 0.2.0
     */
    public Builder maxProcesses(int processes) {
      checkArgument(processes >= 1, "the most processes must be 1 or more, not %s", processes);
      maxProcesses = processes;
      return this;
    }

    /**
     * Adds what each outside bot prints to a file of its own, and keeps it from {@link #onMessage}.
     * Java files and jars then play in processes.
     *
     * @param folder made if it is missing
     * @return this builder
     * @since 0.2.0
     */
    public Builder logDir(Path folder) {
      checkArgument(!folder.toString().isEmpty(), "the folder for logs needs a name");
      logFolder = folder;
      return this;
    }

    /**
     * Sets a listener for each game that this run plays.
     *
     * @param listener called in game order, on the thread that called {@link Tournament#run}
     * @return this builder
     */
    public Builder onGame(Consumer<GameResult> listener) {
      onGame = requireNonNull(listener);
      return this;
    }

    /**
     * Sets a listener for the number of games finished so far.
     *
     * @param listener called now and then, on the thread that called {@link Tournament#run}
     * @return this builder
     */
    public Builder onProgress(LongConsumer listener) {
      onProgress = requireNonNull(listener);
      return this;
    }

    /**
     * Sets a listener for the standing so far, once every entrant has played.
     *
     * @param listener called twice a second at most, on the thread that called {@link
     *     Tournament#run}
     * @return this builder
     * @since 0.3.0
     */
    public Builder onSummary(Consumer<Summary> listener) {
      onSummary = requireNonNull(listener);
      return this;
    }

    /**
     * Sets where notes go, and what programs write to standard error. By default it is {@link
     * System#err}.
     *
     * @param listener called by any thread, but one at a time
     * @return this builder
     */
    public Builder onMessage(Consumer<String> listener) {
      onMessage = requireNonNull(listener);
      return this;
    }

    /**
     * {@return the tournament}
     *
     * @throws IllegalArgumentException if there are no entrants, or their number does not fit the
     *     other settings, or the fixed deals cannot be read or do not fit the rules
     */
    public Tournament build() {
      return new Tournament(this);
    }
  }
}
