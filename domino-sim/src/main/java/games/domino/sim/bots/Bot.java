package games.domino.sim.bots;

import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An entrant's way of playing. It holds nothing of a run, so it can enter many. */
@FunctionalInterface
public interface Bot {
  /** Enters one run. */
  Entry enter(Conditions conditions);

  /**
   * What a run tells its entrants.
   *
   * @param name what the entrant is called in this run
   * @param log takes lines for standard error, from any thread
   */
  record Conditions(String name, @Nullable Duration moveTimeout, Consumer<String> log) {}

  /** An entrant in one run. */
  @FunctionalInterface
  interface Entry {
    /** A place for this entrant, to be used for one seat by one thread. */
    Chair newChair();

    /** As {@link #newChair()}, for this seat. */
    default Chair newChair(int seat) {
      return newChair();
    }
  }
}
