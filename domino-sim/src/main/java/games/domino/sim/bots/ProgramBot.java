package games.domino.sim.bots;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An entrant that is an outside program, with what it asks for beyond the plain protocol.
 *
 * @param skipsForced whether a move is made for it when there is no other
 * @param wantsResults whether it is told how each game ended
 * @param exitWait how long it may live on after its input has closed
 */
public record ProgramBot(
    List<String> command, boolean skipsForced, boolean wantsResults, Duration exitWait)
    implements Bot {

  public ProgramBot(String command) {
    this(CommandWords.split(command), false, false, Launch.USUAL_EXIT_WAIT);
  }

  public ProgramBot skippingForced() {
    return new ProgramBot(command, true, wantsResults, exitWait);
  }

  public ProgramBot withResults() {
    return new ProgramBot(command, skipsForced, true, exitWait);
  }

  public ProgramBot withExitWait(Duration time) {
    return new ProgramBot(
        command, skipsForced, wantsResults, BotSettings.checkTime("the time to exit", time));
  }

  @Override
  public Entry enter(Conditions conditions) {
    BotLog log = conditions.log();
    if (command.stream().anyMatch(word -> word.contains("+exec:"))) {
      log.note("is one program; write two as partners as (exec:…)+(exec:…)");
    }
    log.hold();
    Launch launch = new Launch(command, List.of(), log::print, log::print, exitWait);
    StartUp startUp = new StartUp();
    Map<Integer, ProcessPool.Post> posts = new HashMap<>();
    return seat ->
        new ProgramChair(
            this,
            conditions,
            seat,
            posts.computeIfAbsent(seat, unused -> conditions.processes().newPost(launch)),
            startUp);
  }
}
