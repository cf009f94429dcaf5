package games.domino.sim.internal.bot.process;

import static java.util.Comparator.comparing;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Multimap;
import games.domino.sim.internal.game.RunFailure;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * The processes of one run. Each serves one bot at one seat for all its life, and is lent to one
 * game at a time, on any thread. At the cap, a game waits a little for the one that it needs, and
 * otherwise ends an idle one to make room.
 */
public final class ProcessPool {
  /** About what it costs to end one process and start another. */
  private static final long PATIENCE_SECONDS = 1;

  private final @Nullable Integer maxProcesses;
  private final int seatsAtPlay;
  private final Multimap<BotAtSeat, BotProcess> all = HashMultimap.create();
  private int botsAtSeats;
  private boolean closed;

  public ProcessPool(@Nullable Integer maxProcesses, int seatsAtPlay) {
    this.maxProcesses = maxProcesses;
    this.seatsAtPlay = seatsAtPlay;
  }

  /** One bot at one seat. All are made before any game. */
  public final class BotAtSeat {
    /** Fair, or a thread would take back what it has just released from under one that waits. */
    private final BlockingQueue<BotProcess> idle = new ArrayBlockingQueue<>(seatsAtPlay, true);

    private final BotProcess.Launch launch;
    private long lastUsed;

    public BotAtSeat(BotProcess.Launch launch) {
      this.launch = launch;
      botsAtSeats++;
    }

    /** A process for one game. It may not have been started yet. */
    public BotProcess take() {
      try {
        BotProcess ready = idle.poll(mayAdd(this) ? 0 : PATIENCE_SECONDS, SECONDS);
        BotProcess taken = ready != null ? ready : add(this);
        end(removeSurplus());
        return taken;
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new RunFailure("interrupted", e);
      }
    }

    public void release(BotProcess process) {
      synchronized (ProcessPool.this) {
        lastUsed = System.nanoTime();
        if (process.hasEnded()) {
          all.remove(this, process);
          idle.add(add(this));
        } else {
          idle.add(process);
        }
      }
    }
  }

  /** By default there is one for each bot at each seat, and a duel never has to wait. */
  private int cap() {
    return maxProcesses != null ? maxProcesses : seatsAtPlay + Math.max(botsAtSeats, seatsAtPlay);
  }

  private synchronized boolean mayAdd(BotAtSeat owner) {
    return all.size() < cap() || !all.containsKey(owner);
  }

  private synchronized BotProcess add(BotAtSeat owner) {
    if (closed) {
      throw new RunFailure("the run is over");
    }
    BotProcess process = new BotProcess(owner.launch);
    all.put(owner, process);
    return process;
  }

  /** The longest idle, but not the last of its bot and seat while another can be spared. */
  private synchronized List<BotProcess> removeSurplus() {
    if (all.size() <= cap()) {
      return List.of();
    }
    List<BotAtSeat> owners = new ArrayList<>(all.keySet());
    owners.sort(
        comparing((BotAtSeat owner) -> all.get(owner).size() == 1)
            .thenComparingLong(owner -> owner.lastUsed));
    List<BotProcess> surplus = new ArrayList<>();
    for (BotAtSeat owner : owners) {
      BotProcess spare = all.size() > cap() ? owner.idle.poll() : null;
      if (spare != null) {
        all.remove(owner, spare);
        surplus.add(spare);
      }
    }
    return surplus;
  }

  public synchronized void close() {
    closed = true;
    end(all.values());
  }

  /** They all take their time to exit at once. */
  private static void end(Collection<BotProcess> processes) {
    processes.forEach(BotProcess::hangUp);
    long start = System.nanoTime();
    processes.stream()
        .sorted(comparing(process -> process.launch.exitWait()))
        .forEach(
            process ->
                process.end(process.launch.exitWait().minusNanos(System.nanoTime() - start)));
  }
}
