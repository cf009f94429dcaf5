package games.domino.sim.bots;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** An entrant that is an outside program, with a process for each chair. */
public final class ProgramBot implements Bot {
  private final List<String> command;

  public ProgramBot(String command) {
    this.command = CommandWords.split(command);
  }

  @Override
  public Entry enter(Conditions conditions) {
    ErrorRelay errors = new ErrorRelay(conditions);
    AtomicBoolean everAnswered = new AtomicBoolean();
    StartUp startUp = new StartUp();
    return () -> new ProgramChair(command, conditions, errors, everAnswered, startUp);
  }
}
