package games.domino.sim.bots;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.Player;
import games.domino.sim.results.Scorecard;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Speaks the {@link Protocol} with a program, and has it restarted after each forfeit. */
final class ProgramChair extends ProcessChair {
  private static final Duration SILENCE_WORTH_A_HINT = Duration.ofSeconds(3);

  private final ProgramBot bot;
  private final int seat;
  private final StartUp startUp;
  private boolean forfeited;

  ProgramChair(
      ProgramBot bot, Bot.Conditions conditions, int seat, ProcessPool.Post post, StartUp startUp) {
    super(conditions, post);
    this.bot = bot;
    this.seat = seat;
    this.startUp = startUp;
  }

  @Override
  public Player startGame(long game, long seed) {
    forfeited = false;
    return super.startGame(game, seed);
  }

  @Override
  Move decide(PlayerView view, RandomGenerator random) throws InterruptedException {
    List<Move> legal = view.legalMoves();
    if (bot.skipsForced() && legal.size() == 1) {
      Protocol.nextSeed(random);
      return legal.get(0);
    }
    Map<String, Object> request = Protocol.request(game, view, random);
    clock.timeLeft().ifPresent(time -> Protocol.addTimeLeft(request, time));
    Conversation program = conversation();
    Optional<String> answer = ask(program, Protocol.toLine(request));
    clock.stop();
    if (answer.isEmpty()) {
      throw gone(program.fate());
    }
    if (startUp.noteAnswer()) {
      conditions.log().stopHolding();
    }
    return parseMove(answer.get());
  }

  private Optional<String> ask(Conversation program, String request) throws InterruptedException {
    if (program.wasAsked()) {
      clock.start(Duration.ZERO);
      return program.ask(request, clock);
    }
    return process().isRestarted() && clock.hasLimit()
        ? askAfterRestart(program, request)
        : askFirst(program, request);
  }

  private Optional<String> askFirst(Conversation program, String request)
      throws InterruptedException {
    long start = RunningTime.nanos();
    clock.startUnrecorded(StartUp.LONGEST);
    try {
      return program.ask(request, clock);
    } finally {
      if (!clock.isLateBy(Duration.ZERO)) {
        startUp.took(Duration.ofNanos(RunningTime.nanos() - start));
      }
    }
  }

  private Optional<String> askAfterRestart(Conversation program, String request)
      throws InterruptedException {
    program.letStart(startUp.headStart());
    clock.startUnrecorded(startUp.warmUp());
    try {
      return program.ask(request, clock);
    } catch (Forfeit forfeit) {
      if (clock.isLateBy(Duration.ZERO) && startUp.deservesHint()) {
        conditions
            .log()
            .note(
                "is late with its first answer after a restart; does it load what it needs before"
                    + " it reads a request?");
      }
      throw forfeit;
    }
  }

  /** The cause of a forfeit is the same either way, since another thread may be about to answer. */
  private RuntimeException gone(String fate) {
    if (!startUp.hasAnswered()) {
      process().killForFault();
      String why = fate + " before its first answer" + conditions.log().takeHeld();
      if (!conditions.settings().brokenForfeits()) {
        return new BotFailure(conditions.name() + " " + why);
      }
      conditions.log().noteCannotStart("it " + why);
    }
    return new Forfeit(fate);
  }

  private Conversation conversation() {
    try {
      return process().conversation();
    } catch (IOException e) {
      if (!conditions.settings().brokenForfeits() || !Faults.isNoProgram(e)) {
        throw cannotLaunch(e);
      }
      conditions.log().noteCannotStart(String.valueOf(e.getMessage()));
      throw Forfeit.cannotStart("no such program");
    }
  }

  @Override
  public void watch() {
    super.watch();
    Conversation program = running();
    if (program != null
        && program.wasAsked()
        && program.age().compareTo(SILENCE_WORTH_A_HINT) > 0
        && startUp.isSilenceNews()) {
      conditions.log().stopHolding();
      conditions.log().note("has not given its first answer yet; does it flush its output?");
    }
  }

  @Override
  public void afterForfeit() {
    forfeited = true;
    process().killForFault();
    conditions.log().showHeld();
  }

  @Override
  public void endGame(Scorecard card, int side) {
    if (bot.wantsResults() && !forfeited) {
      tell(Protocol.toLine(Protocol.gameOver(game, seat, card, side)));
    }
    super.endGame(card, side);
  }

  /** The clock runs so that a program that never reads is killed, and cannot block the run. */
  private void tell(String line) {
    try {
      Conversation program = process().conversation();
      clock.startUnrecorded(StartUp.LONGEST);
      program.tell(line);
    } catch (IOException cannotStart) {
      // The next request meets the same trouble, in a game that it can be charged to.
    } finally {
      clock.stop();
    }
  }
}
