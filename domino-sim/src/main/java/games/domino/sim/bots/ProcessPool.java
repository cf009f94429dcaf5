package games.domino.sim.bots;

import static java.util.Comparator.comparing;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The processes of one run. Each serves one bot at one seat for all its life, and is lent to one
 * game at a time, on any thread. At the cap, a game waits a little for the one that it needs, and
 * otherwise ends an idle one to make room.
 */
final class ProcessPool {
  /** About what it costs to end one process and start another. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final @Nullable Integer maxProcesses;
  private final int seatsAtPlay;

  /** Fair, or a thread would take back what it has just released from under one that waits. */
  private final Lock lock = new ReentrantLock(true);

  private final Condition released = lock.newCondition();
  private final Set<BotProcess> all = new LinkedHashSet<>();

  /** The longest idle comes first. */
  private final List<BotProcess> idle = new ArrayList<>();

  private int posts;
  private boolean closed;

  ProcessPool(@Nullable Integer maxProcesses, int seatsAtPlay) {
    this.maxProcesses = maxProcesses;
    this.seatsAtPlay = seatsAtPlay;
  }

  /** One bot at one seat. */
  static final class Post {
    final Launch launch;
    private int processes;

    private Post(Launch launch) {
      this.launch = launch;
    }
  }

  /** Called before any game. */
  Post newPost(Launch launch) {
    posts++;
    return new Post(launch);
  }

  /** By default there is one for each post, and a duel never has to wait. */
  private int cap() {
    return maxProcesses != null ? maxProcesses : seatsAtPlay + Math.max(posts, seatsAtPlay);
  }

  /** A process for one game. It may not have been started yet. */
  BotProcess take(Post post) throws InterruptedException {
    List<BotProcess> surplus = new ArrayList<>();
    BotProcess taken;
    lock.lock();
    try {
      taken = awaitIdle(post);
      if (closed) {
        throw BotFailure.runIsOver();
      }
      if (taken == null) {
        taken = new BotProcess(post);
        all.add(taken);
        post.processes++;
      }
      while (all.size() > cap() && !idle.isEmpty()) {
        surplus.add(removeLeastNeeded());
      }
    } finally {
      lock.unlock();
    }
    end(surplus);
    return taken;
  }

  private @Nullable BotProcess awaitIdle(Post post) throws InterruptedException {
    long patience = PATIENCE.toNanos();
    while (true) {
      for (int i = idle.size() - 1; i >= 0; i--) {
        if (idle.get(i).post == post) {
          return idle.remove(i);
        }
      }
      if (all.size() < cap() || post.processes == 0 || patience <= 0) {
        return null;
      }
      patience = released.awaitNanos(patience);
    }
  }

  /** The longest idle, but not the last of its post while another can be spared. */
  private BotProcess removeLeastNeeded() {
    BotProcess process =
        idle.stream().filter(each -> each.post.processes > 1).findFirst().orElse(idle.get(0));
    idle.remove(process);
    all.remove(process);
    process.post.processes--;
    return process;
  }

  void release(BotProcess process) {
    lock.lock();
    try {
      idle.add(process);
      released.signalAll();
    } finally {
      lock.unlock();
    }
  }

  void close() {
    List<BotProcess> remaining;
    lock.lock();
    try {
      closed = true;
      remaining = List.copyOf(all);
    } finally {
      lock.unlock();
    }
    end(remaining);
  }

  /** They all take their time to exit at once. */
  private static void end(List<BotProcess> processes) {
    if (processes.isEmpty()) {
      return;
    }
    processes.forEach(BotProcess::dismiss);
    long start = System.nanoTime();
    processes.stream()
        .sorted(comparing(process -> process.post.launch.exitWait()))
        .forEach(
            process ->
                process.end(process.post.launch.exitWait().minusNanos(System.nanoTime() - start)));
  }
}
