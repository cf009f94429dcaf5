package games.domino.sim.internal.bot;

import java.util.function.IntFunction;

/** An entrant's way of playing. It holds nothing of a run, so it can enter many. */
@FunctionalInterface
public interface Bot {
  /** Whose code it is, which decides where it plays and what it may learn of the seed. */
  enum Origin {
    BUILT_IN,
    /** An object that the caller has made. It can only play in this JVM. */
    CALLER,
    /** A Java file, a jar or a program. */
    OUTSIDE
  }

  default Origin origin() {
    return Origin.OUTSIDE;
  }

  /**
   * Enters one run.
   *
   * @throws IllegalArgumentException if it is broken
   */
  Entry enter(BotResources resources, BotLog log);

  /** The {@code counter} that has this bot as its model. It plays wherever this one would. */
  default Bot countered(int samples) {
    throw new IllegalArgumentException(
        "the model of counter must be a built-in player, a network, a Java file or a jar's player");
  }

  /**
   * A bot in one run.
   *
   * @param version tells its code from other code; empty if that is unknown
   * @param sessions makes a session for a seat
   */
  record Entry(String version, IntFunction<BotSession> sessions) {
    public BotSession newSession(int seat) {
      return sessions.apply(seat);
    }
  }
}
