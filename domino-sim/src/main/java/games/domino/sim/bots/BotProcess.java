package games.domino.sim.bots;

import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A place in the {@link ProcessPool}: a process that starts when needed, and again if killed. */
final class BotProcess {
  final ProcessPool.Post post;
  private @Nullable Conversation current;
  private boolean restarted;
  private boolean dismissed;

  BotProcess(ProcessPool.Post post) {
    this.post = post;
  }

  synchronized Conversation conversation() throws IOException {
    if (dismissed) {
      throw BotFailure.runIsOver();
    }
    if (current == null) {
      current = new Conversation(post.launch);
    }
    return current;
  }

  /** Null if no process is running. */
  synchronized @Nullable Conversation running() {
    return current;
  }

  /** Whether an earlier process in this place has been killed for a fault. */
  synchronized boolean isRestarted() {
    return restarted;
  }

  synchronized void killForFault() {
    restarted |= current != null;
    end(Duration.ZERO);
  }

  /** Asks the process to stop, and lets no other start. */
  synchronized void dismiss() {
    dismissed = true;
    if (current != null) {
      current.hangUp();
    }
  }

  /** Gives the process some time to exit, then kills it. */
  synchronized void end(Duration time) {
    if (current != null) {
      current.close(time);
      current = null;
    }
  }
}
