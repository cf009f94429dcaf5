package games.domino.sim.internal.bot.process;

import static java.util.Comparator.comparing;

import games.domino.sim.internal.game.RunFailure;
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
public final class ProcessPool {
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

  private int botsAtSeats;
  private boolean closed;

  public ProcessPool(@Nullable Integer maxProcesses, int seatsAtPlay) {
    this.maxProcesses = maxProcesses;
    this.seatsAtPlay = seatsAtPlay;
  }

  /** One bot at one seat. */
  public final class BotAtSeat {
    final LaunchSettings launch;
    private int processes;

    private BotAtSeat(LaunchSettings launch) {
      this.launch = launch;
    }

    /** A process for one game. It may not have been started yet. */
    public BotProcess take() {
      List<BotProcess> surplus = new ArrayList<>();
      BotProcess taken;
      lock.lock();
      try {
        taken = awaitIdle();
        if (closed) {
          throw new RunFailure("the run is over");
        }
        if (taken == null) {
          taken = new BotProcess(this);
          all.add(taken);
          processes++;
        }
        while (all.size() > cap() && !idle.isEmpty()) {
          BotProcess spare = leastNeeded();
          forget(spare);
          surplus.add(spare);
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new RunFailure("interrupted", e);
      } finally {
        lock.unlock();
      }
      end(surplus);
      return taken;
    }

    private @Nullable BotProcess awaitIdle() throws InterruptedException {
      for (long patience = PATIENCE.toNanos(); ; patience = released.awaitNanos(patience)) {
        for (int i = idle.size() - 1; i >= 0; i--) {
          if (idle.get(i).botAtSeat == this) {
            return idle.remove(i);
          }
        }
        if (all.size() < cap() || processes == 0 || patience <= 0) {
          return null;
        }
      }
    }

    public void release(BotProcess process) {
      lock.lock();
      try {
        if (process.hasEnded()) {
          forget(process);
        } else {
          idle.add(process);
        }
        released.signalAll();
      } finally {
        lock.unlock();
      }
    }
  }

  /** Called before any game. */
  public BotAtSeat addBotAtSeat(LaunchSettings launch) {
    botsAtSeats++;
    return new BotAtSeat(launch);
  }

  /** By default there is one for each bot at each seat, and a duel never has to wait. */
  private int cap() {
    return maxProcesses != null ? maxProcesses : seatsAtPlay + Math.max(botsAtSeats, seatsAtPlay);
  }

  /** The longest idle, but not the last of its bot and seat while another can be spared. */
  private BotProcess leastNeeded() {
    return idle.stream()
        .filter(each -> each.botAtSeat.processes > 1)
        .findFirst()
        .orElse(idle.get(0));
  }

  private void forget(BotProcess process) {
    idle.remove(process);
    all.remove(process);
    process.botAtSeat.processes--;
  }

  public void close() {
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
    processes.forEach(BotProcess::hangUp);
    long start = System.nanoTime();
    processes.stream()
        .sorted(comparing(process -> process.botAtSeat.launch.exitWait()))
        .forEach(
            process ->
                process.end(
                    process.botAtSeat.launch.exitWait().minusNanos(System.nanoTime() - start)));
  }
}
