package games.domino.sim.bots;

import com.google.common.collect.Comparators;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How long an entrant's processes take to start. The protocol has no greeting, so the first ones
 * get their time along with a request. Later ones get it before theirs, and cannot think with it.
 */
final class StartUp {
  static final Duration LONGEST = Duration.ofSeconds(10);

  /** For what no program can load before it has a request, such as the code that parses one. */
  static final Duration LONGEST_WARM_UP = Duration.ofMillis(200);

  private @Nullable Duration slowest;
  private boolean hinted;
  private boolean silenceShown;
  private volatile boolean answered;

  /** Returns true for about the first answer of any of its processes. */
  boolean noteAnswer() {
    if (answered) {
      return false;
    }
    answered = true;
    return true;
  }

  boolean hasAnswered() {
    return answered;
  }

  /** True once, if it has never answered. */
  synchronized boolean isSilenceNews() {
    boolean news = !answered && !silenceShown;
    silenceShown = true;
    return news;
  }

  /** Takes the time to the first answer of a process that is no restart. */
  synchronized void took(Duration time) {
    slowest = slowest == null ? time : Comparators.max(slowest, time);
  }

  /** How long to leave a restarted process alone, with a margin for a busier machine. */
  synchronized Duration headStart() {
    return slowest == null ? LONGEST : Comparators.min(slowest.plus(slowest.dividedBy(2)), LONGEST);
  }

  /** What a restarted process gets beyond the timeout for its first answer. */
  synchronized Duration warmUp() {
    return slowest == null ? LONGEST_WARM_UP : Comparators.min(slowest, LONGEST_WARM_UP);
  }

  /** True once, if the program has been slow to start. */
  synchronized boolean deservesHint() {
    boolean deserves = !hinted && slowest != null && slowest.compareTo(LONGEST_WARM_UP) > 0;
    hinted |= deserves;
    return deserves;
  }
}
