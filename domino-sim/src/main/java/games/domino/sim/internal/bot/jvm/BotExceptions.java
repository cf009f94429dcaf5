package games.domino.sim.internal.bot.jvm;

import com.google.common.collect.ImmutableSet;
import games.domino.core.HouseRuleException;
import games.domino.sim.internal.text.Text;
import java.io.IOException;
import java.util.Arrays;

/** Reads what a user's code has thrown, whose own methods may be broken too. */
public final class BotExceptions {
  /** A chain of causes may be a loop. */
  private static final int MAX_CAUSES = 100;

  private static final int MAX_LINE = 500;

  /** The JVM drops the messages of these once they are frequent, so a row must not hold them. */
  private static final ImmutableSet<Class<?>> UNSTABLE_MESSAGES =
      ImmutableSet.of(
          NullPointerException.class,
          ArithmeticException.class,
          ArrayIndexOutOfBoundsException.class,
          ArrayStoreException.class,
          ClassCastException.class);

  private BotExceptions() {}

  /** Turns a failure of a user's code before any game into a refusal of the input. */
  public static IllegalArgumentException refusal(String what, Throwable thrown) {
    throwIfCausedBy(OutOfMemoryError.class, thrown);
    String source =
        thrown instanceof ExceptionInInitializerError ? "a static initializer threw " : "";
    return new IllegalArgumentException(what + ": " + source + line(rootCause(thrown)), thrown);
  }

  /** Allocates nothing, since there may be no memory to do it with. */
  static <T extends Throwable> void throwIfCausedBy(Class<T> type, Throwable thrown) throws T {
    Throwable cause = thrown;
    for (int depth = 0; cause != null && depth < MAX_CAUSES; depth++) {
      if (type.isInstance(cause)) {
        throw type.cast(cause);
      }
      cause = cause.getCause();
    }
  }

  /**
   * Whether it comes of something that all players in this JVM share, so that any may be to blame.
   */
  public static boolean hasUnknownOwner(Throwable thrown) {
    Throwable cause = rootCause(thrown);
    return cause instanceof InternalError
        || (cause instanceof IOException && text(cause).contains("Too many open files"))
        // The JVM lets only one class loader have a native library.
        || (cause instanceof UnsatisfiedLinkError
            && text(cause).contains("in another classloader"));
  }

  /** In words that are the same whenever the same game is played. */
  static String note(Throwable thrown) {
    if (thrown instanceof LinkageError) {
      // A class that fails to load throws one kind the first time, and another after that.
      return LinkageError.class.getName();
    }
    return UNSTABLE_MESSAGES.contains(thrown.getClass())
        ? thrown.getClass().getName()
        : text(thrown);
  }

  /** Follows a bot's name. */
  public static String threwIn(long game, Throwable thrown) {
    return "threw in game " + game + ": " + trace(thrown);
  }

  /** Which rule has failed, where in its code, and in which round. */
  public static String ofHouseRule(HouseRuleException failure) {
    return ("the house rule '" + failure.rule() + "' failed: " + trace(failure))
        + ("\nIt did so in this round: " + failure.game());
  }

  /** The root cause, and the first few of the user's frames. */
  public static String trace(Throwable thrown) {
    Throwable cause = rootCause(thrown);
    StringBuilder trace = new StringBuilder(line(cause));
    Arrays.stream(cause.getStackTrace())
        .takeWhile(frame -> !frame.getClassName().startsWith("games.domino.sim."))
        .limit(5)
        .forEach(frame -> trace.append("\n  in ").append(Text.line(frame.toString(), MAX_LINE)));
    return trace.toString();
  }

  private static Throwable rootCause(Throwable thrown) {
    Throwable root = thrown;
    for (int depth = 0; depth < MAX_CAUSES && root.getCause() != null; depth++) {
      root = root.getCause();
    }
    return root;
  }

  private static String line(Throwable thrown) {
    return Text.line(text(thrown), MAX_LINE);
  }

  private static String text(Throwable thrown) {
    try {
      return thrown.toString().strip();
    } catch (RuntimeException | StackOverflowError broken) {
      return thrown.getClass().getName();
    }
  }
}
