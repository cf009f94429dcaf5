package games.domino.sim.internal.bot;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import com.google.common.collect.Iterables;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.player.Player;
import games.domino.sim.internal.bot.jvm.BotHost;
import games.domino.sim.internal.bot.process.BotProcess;
import games.domino.sim.internal.bot.process.ProcessPool;
import games.domino.sim.internal.bot.process.Protocol;
import games.domino.sim.internal.game.Forfeit;
import games.domino.sim.internal.game.PlayedGame;
import games.domino.sim.internal.game.RunFailure;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.text.Remedy;
import games.domino.sim.internal.text.Text;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Speaks the {@link Protocol} with a process that it borrows for each game, and keeps its clock.
 */
final class ProgramSession implements BotSession, Player {
  /** What the first answer of a process gets beyond any limit, since it includes the start. */
  private static final Duration TIME_TO_START = Duration.ofSeconds(10);

  private static final Duration UNLIMITED = Duration.ofDays(36_500);

  private final ProgramBot bot;
  private final int seat;
  private final ProcessPool.BotAtSeat botAtSeat;
  private final Duration moveLimit;
  private final Duration gameLimit;
  private final boolean brokenForfeits;
  private final BotLog log;
  private final DecisionTimer timer;
  private @Nullable BotProcess borrowed;
  private long game;
  private Duration timeLeft;
  private boolean gaveUp;

  ProgramSession(
      ProgramBot bot, int seat, ProcessPool.BotAtSeat botAtSeat, BotSettings settings, BotLog log) {
    this.bot = bot;
    this.seat = seat;
    this.botAtSeat = botAtSeat;
    this.log = log;
    moveLimit = requireNonNullElse(settings.moveTimeout(), UNLIMITED);
    gameLimit = requireNonNullElse(settings.gameTime(), UNLIMITED);
    timeLeft = gameLimit;
    brokenForfeits = settings.brokenForfeits();
    timer = log.newTimer();
  }

  @Override
  public Player startGame(long game) {
    this.game = game;
    timeLeft = gameLimit;
    gaveUp = false;
    borrowed = botAtSeat.take();
    return this;
  }

  @Override
  @SuppressWarnings("UnusedException") // A forfeit is a result, and carries text alone.
  public Move choose(PlayerView view, RandomGenerator stream) {
    if (bot.skipsForced() && view.legalMoves().size() == 1) {
      // The later requests keep their seeds.
      Protocol.nextSeed(stream);
      return view.legalMoves().get(0);
    }
    Map<String, Object> request = Protocol.request(game, view, stream);
    if (!gameLimit.equals(UNLIMITED)) {
      request.put("timeLeft", timeLeft.toMillis() / 1000.0);
    }
    String answer = ask(Protocol.toLine(request));
    Optional<String> cause = Protocol.causeIn(answer);
    if (cause.isPresent()) {
      gaveUp = true;
      if (cause.get().startsWith(Protocol.HOUSE_RULE_FAILED)) {
        tryRound(view.rules(), cause.get().substring(Protocol.HOUSE_RULE_FAILED.length()));
      }
      throw new Forfeit(cause.get());
    }
    try {
      return Move.parse(answer);
    } catch (IllegalArgumentException notAMove) {
      throw new Forfeit("answered " + Text.quote(answer.strip()) + ", which is not a move");
    }
  }

  /** Lets a house rule fail here too. A claim that it does not bear out remains a forfeit. */
  private static void tryRound(Rules rules, String save) {
    try {
      if (rules.toString().equals(Iterables.get(Splitter.on(" | ").split(save), 1, ""))) {
        GameState round = GameState.parse(save);
        Match match = Match.of(rules, round.deal(), round.context());
        for (Move move : round.moves()) {
          match = match.play(move);
        }
        var unused = match.nextContext();
      }
    } catch (IllegalArgumentException noSuchRound) {
      // The forfeit stands.
    }
  }

  private String ask(String request) {
    BotProcess process = requireNonNull(borrowed);
    Duration allowance = process.hasAnswered() ? Duration.ZERO : TIME_TO_START;
    Duration limit = Comparators.min(moveLimit, timeLeft).plus(allowance);
    Supplier<BotProcess.Reply> asking = () -> process.ask(request, limit);
    BotProcess.Reply reply = allowance.isZero() ? timer.time(asking) : timer.await(asking);
    if (reply instanceof BotProcess.Answer answer) {
      timeLeft = timeLeft.minus(Comparators.max(answer.time().minus(allowance), Duration.ZERO));
      log.awaitsFirstAnswer = false;
      return answer.text();
    }
    throw reply instanceof BotProcess.Gone gone ? gone(gone.fate()) : late();
  }

  private Forfeit late() {
    return new Forfeit(
        Scorecard.TIMEOUT
            + (moveLimit.compareTo(timeLeft) <= 0
                ? ", no answer within " + seconds(moveLimit)
                : ", used up its " + seconds(gameLimit) + " for the game"));
  }

  /** The cause of a forfeit is the same either way, since another thread may be about to answer. */
  private RuntimeException gone(String fate) {
    // A host with any other status has started, and its bot has called System.exit.
    boolean failed = !bot.isJavaHost() || fate.endsWith("status " + BotHost.FAILED);
    if (log.awaitsFirstAnswer && failed) {
      // This lets its last words through first.
      requireNonNull(borrowed).end(Duration.ZERO);
      String why = "it " + fate + " before its first answer" + log.whereToLook();
      if (!brokenForfeits) {
        return new RunFailure(
            (log.name + " cannot start: " + why)
                + ("\nTo go on all the same, " + Remedy.FORFEIT_IF_BROKEN + "."));
      }
      log.noteCannotStart(why);
    }
    return new Forfeit(fate);
  }

  @Override
  public void endGame(PlayedGame played) {
    BotProcess process = requireNonNull(borrowed);
    Match match = played.match();
    if (played.card().isForfeit() && match.turn() == seat && !gaveUp) {
      // Its next line might belong to this game, so it cannot be asked again.
      process.end(Duration.ZERO);
    } else if (bot.wantsResults()) {
      int side = match.rules().sideOf(seat);
      process.tell(Protocol.toLine(Protocol.gameOver(game, seat, played.card(), side)));
    }
    botAtSeat.release(process);
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toNanos(), 9).stripTrailingZeros().toPlainString() + " s";
  }
}
