package games.domino.sim.bots;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.Player;
import games.domino.sim.results.Scorecard;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Asks a {@link BotHost}. An exception or an illegal move costs the game and not the process, so
 * that a bot has the same rows as inside the run's JVM.
 */
final class IsolatedChair extends ProcessChair {
  /** For each thing that is not the bot's thinking: a JVM's start, static initializers, a view. */
  private static final Duration TIME_TO_LOAD = Duration.ofSeconds(60);

  private final IsolatedBot bot;
  private final MoveClock loading = new MoveClock(TIME_TO_LOAD, null);
  private long seed;
  private boolean newGame;

  /** Whether the host has answered all that it was asked, and can go on. */
  private boolean sound;

  IsolatedChair(IsolatedBot bot, Bot.Conditions conditions, ProcessPool.Post post) {
    super(conditions, post);
    this.bot = bot;
  }

  @Override
  public Player startGame(long game, long seed) {
    this.seed = seed;
    newGame = true;
    return super.startGame(game, seed);
  }

  @Override
  Move decide(PlayerView view, RandomGenerator random) throws InterruptedException {
    sound = false;
    if (bot.neverLoads) {
      throw Forfeit.onLoadTime(TIME_TO_LOAD);
    }
    String request = new HostLines.Request(game, seed, newGame, view).toLine();
    newGame = false;
    Conversation host = conversation();
    Duration extra = Duration.ZERO;
    if (!host.wasAsked()) {
      greet(host);
      load(host);
      extra = process().isRestarted() ? StartUp.LONGEST_WARM_UP : GuardedChair.FIRST_ANSWER_EXTRA;
    }
    Optional<String> trouble = prepare(host, request);
    if (trouble.isPresent()) {
      throw new Forfeit(trouble.get());
    }
    clock.start(extra);
    Optional<String> answer = host.ask(HostLines.GO, clock);
    clock.stop();
    return move(answer.orElseThrow(() -> new Forfeit(host.fate())));
  }

  private Move move(String answer) {
    if (answer.equals(HostLines.OUT_OF_MEMORY)) {
      throw new Forfeit(outOfMemory());
    }
    if (answer.startsWith(HostLines.FORFEIT)) {
      sound = true;
      throw new Forfeit(answer.substring(HostLines.FORFEIT.length()));
    }
    Move move = parseMove(answer);
    sound = true;
    return move;
  }

  private Conversation conversation() {
    try {
      return process().conversation();
    } catch (IOException e) {
      throw cannotLaunch(e);
    }
  }

  /** None of the bot's code has run yet, so a failure here is not its own. */
  private void greet(Conversation host) throws InterruptedException {
    Optional<String> trouble;
    try {
      trouble = prepare(host, HostLines.GO);
    } catch (Forfeit late) {
      trouble = Optional.of("took over " + Forfeit.seconds(TIME_TO_LOAD));
    }
    if (trouble.isPresent()) {
      process().killForFault();
      throw new BotFailure(
          ("cannot start a JVM for " + conditions.name())
              + (", which is charged to nobody: " + trouble.get()));
    }
  }

  private void load(Conversation host) throws InterruptedException {
    String why;
    Forfeit forfeit;
    try {
      Optional<String> trouble = prepare(host, bot.parcel);
      if (trouble.isEmpty()) {
        bot.everReady = true;
        return;
      }
      why = trouble.get();
      forfeit = Forfeit.cannotStart(why);
    } catch (Forfeit late) {
      why = "took over " + Forfeit.seconds(TIME_TO_LOAD) + " to load";
      forfeit = Forfeit.onLoadTime(TIME_TO_LOAD);
      bot.neverLoads = !bot.everReady;
    }
    if (!bot.everReady && !conditions.settings().brokenForfeits()) {
      throw new BotFailure(conditions.name() + " cannot start: " + why);
    }
    conditions.log().noteCannotStart(why);
    throw forfeit;
  }

  /** Sends a line that the host should answer by being ready, and returns what else it did. */
  private Optional<String> prepare(Conversation host, String line) throws InterruptedException {
    Optional<String> answer;
    loading.start(Duration.ZERO);
    try {
      answer = host.ask(line, loading);
    } finally {
      loading.stop();
    }
    return answer.isEmpty()
        ? Optional.of(host.fate())
        : answer.filter(text -> !text.equals(HostLines.READY)).map(this::inWords);
  }

  private String inWords(String answer) {
    return answer.equals(HostLines.OUT_OF_MEMORY)
        ? outOfMemory()
        : answer.substring(answer.startsWith(HostLines.FORFEIT) ? HostLines.FORFEIT.length() : 0);
  }

  private String outOfMemory() {
    return Scorecard.OUT_OF + " " + conditions.settings().heapMegabytes() + " MB of memory";
  }

  @Override
  public void watch() {
    super.watch();
    Conversation host = running();
    if (host != null && loading.isLateBy(STUCK_WRITING)) {
      host.kill();
    }
  }

  @Override
  public void afterForfeit() {
    if (!sound) {
      process().killForFault();
    }
  }
}
