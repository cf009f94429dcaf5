package games.domino.sim.bots;

/** An entrant's way of playing. It holds nothing of a run, so it can enter many. */
@FunctionalInterface
public interface Bot {
  /**
   * Enters one run.
   *
   * @throws IllegalArgumentException if it is broken
   */
  Entry enter(Conditions conditions);

  /**
   * What a {@link Venue} gives its entrants.
   *
   * @param name what the entrant is called in this run
   */
  record Conditions(
      String name, BotSettings settings, BotLog log, Timesheet timesheet, ProcessPool processes) {}

  /** An entrant in one run. */
  @FunctionalInterface
  interface Entry {
    /** A place for this entrant, to be used for this seat by one thread. */
    Chair newChair(int seat);
  }
}
