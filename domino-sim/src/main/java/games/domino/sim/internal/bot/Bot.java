package games.domino.sim.internal.bot;

import java.util.function.IntFunction;

/** An entrant's way of playing. It holds nothing of a run, so it can enter many. */
public interface Bot {
  /** Whose code it is, which decides where it plays and what it may learn of the seed. */
  enum Origin {
    BUILT_IN,
    /** An object that the caller has made. It can only play in this JVM. */
    CALLER,
    /** A Java file, a jar or a program. */
    OUTSIDE
  }

  Origin origin();

  /**
   * Enters one run.
   *
   * @throws IllegalArgumentException if it is broken
   */
  Entry enter(BotResources resources, BotLog log);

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

  /** One that is known to be broken before any run. */
  record Broken(IllegalArgumentException fault) implements Bot {
    @Override
    public Origin origin() {
      return Origin.OUTSIDE;
    }

    @Override
    public Entry enter(BotResources resources, BotLog log) {
      throw fault;
    }
  }
}
