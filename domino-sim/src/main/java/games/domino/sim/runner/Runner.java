package games.domino.sim.runner;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import games.domino.sim.bots.Bot;
import games.domino.sim.bots.BotFailure;
import games.domino.sim.bots.Chair;
import games.domino.sim.bots.ForfeitStreaks;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Spreads deals over threads in batches, and hands the batches over in order on the calling thread.
 * Only a few are under way at a time, so memory stays constant. The size of a batch follows the
 * clock, but no result depends on it.
 */
public final class Runner implements AutoCloseable {
  private static final int BATCHES_PER_THREAD = 6;
  private static final long BATCH_NANOS = Duration.ofMillis(20).toNanos();
  private static final int BATCH_BYTES = 128 << 10;

  /**
   * A signal that ends the run may reach a bot first. Holding forfeits back this long lets it reach
   * the run too, so that the bot's death is not written down as a result.
   */
  private static final long FORFEIT_HOLD_NANOS = Duration.ofMillis(100).toNanos();

  /** Takes the batches of {@link #play}. */
  @FunctionalInterface
  public interface Sink {
    /** Returns whether to go on. */
    boolean accept(Batch batch) throws IOException;
  }

  private final List<Worker> workers = new ArrayList<>();
  private final BlockingDeque<Worker> freeWorkers;
  private final ExecutorService threads;
  private final ForfeitStreaks streaks;
  private final IntConsumer onGivenUp;
  private final AtomicInteger jobsRunning = new AtomicInteger();
  private volatile int dealsPerBatch = 1;
  private volatile @Nullable OutOfMemoryError outOfMemory;

  /** Given up when a player has filled the heap, so that the run can stop and say why. */
  @SuppressWarnings("UnusedVariable") // It acts by taking up room.
  private byte @Nullable [] reserve;

  /**
   * Starts no game yet.
   *
   * @param entries one for each member of the plan's lineup
   * @param onGivenUp told on the calling thread of each entrant that the streaks give up on
   */
  public Runner(
      Plan plan,
      List<Bot.Entry> entries,
      ForfeitStreaks streaks,
      int threadCount,
      IntConsumer onGivenUp) {
    this.streaks = streaks;
    this.onGivenUp = onGivenUp;
    for (int i = 0; i < threadCount; i++) {
      workers.add(new Worker(plan, entries));
    }
    workers.get(0).forEachChair(this::reserveHeapFor);
    freeWorkers = new LinkedBlockingDeque<>(workers);
    // A hung Java player must not keep the JVM alive.
    threads =
        Executors.newFixedThreadPool(
            threadCount,
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("domino-worker").build());
  }

  private void reserveHeapFor(Chair chair) {
    if (reserve == null && chair.sharesHeap()) {
      // More than a region of G1, which frees nothing smaller.
      long bytes = Math.min(Runtime.getRuntime().maxMemory() / 1024, 64 << 20);
      reserve = new byte[(int) Math.max(bytes, 2 << 20)];
    }
  }

  /** Plays the deals from {@code from} up to {@code to}. Once the sink stops it, only close. */
  public void play(long from, long to, Batch.Wants wants, Sink sink)
      throws IOException, InterruptedException {
    try {
      playInOrder(from, to, wants, sink);
    } catch (OutOfMemoryError e) {
      freeReserve();
      throw BotFailure.outOfMemory(e);
    }
  }

  /** Lets the games under way end first, or they would take the room. It allocates nothing. */
  private void freeReserve() throws InterruptedException {
    try {
      for (int i = 0; i < workers.size(); i++) {
        workers.get(i).stop();
      }
      for (int waits = 0; waits < 300 && jobsRunning.get() > 0; waits++) {
        Thread.sleep(10);
      }
    } finally {
      reserve = null;
    }
  }

  /** A full heap also breaks players in ways that look like their own faults, on any thread. */
  private void checkMemory() {
    OutOfMemoryError error = outOfMemory;
    if (error != null) {
      throw error;
    }
  }

  private void playInOrder(long from, long to, Batch.Wants wants, Sink sink)
      throws IOException, InterruptedException {
    Queue<Job> underWay = new ArrayDeque<>();
    // Single deals are small, and must keep the threads busy while a forfeit is held back.
    int window = workers.size() * BATCHES_PER_THREAD * (wants.maxDeals() == 1 ? 20 : 1);
    long next = from;
    while (next < to || !underWay.isEmpty()) {
      while (next < to && underWay.size() < window) {
        int deals = (int) Math.min(Math.min(dealsPerBatch, wants.maxDeals()), to - next);
        underWay.add(new Job(next, deals, wants));
        next += deals;
      }
      Job oldest = underWay.remove();
      Batch batch = oldest.await();
      if (batch.tally().forfeits() > 0) {
        NANOSECONDS.sleep(batch.finishedAt() + FORFEIT_HOLD_NANOS - System.nanoTime());
      }
      checkMemory();
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      if (!streaks.adopt(batch.streaks(), onGivenUp)) {
        // It was played on a wrong guess of who is still asked, as those after it may be.
        while (!underWay.isEmpty()) {
          underWay.remove().await();
        }
        next = oldest.firstDeal;
      } else if (!sink.accept(batch)) {
        return;
      }
    }
  }

  @Override
  public void close() {
    workers.forEach(Worker::stop);
    threads.shutdownNow();
  }

  private final class Job {
    private final long firstDeal;
    private final Future<Batch> result;
    private volatile @Nullable Worker worker;

    Job(long firstDeal, int deals, Batch.Wants wants) {
      this.firstDeal = firstDeal;
      result = threads.submit(() -> run(deals, wants));
    }

    private Batch run(int deals, Batch.Wants wants) {
      checkMemory();
      Worker taken = freeWorkers.removeFirst();
      worker = taken;
      jobsRunning.incrementAndGet();
      try {
        long start = System.nanoTime();
        Batch batch = taken.play(firstDeal, deals, wants, streaks.guess());
        long byTime = deals * BATCH_NANOS / Math.max(batch.finishedAt() - start, 1);
        long bySize = (long) deals * BATCH_BYTES / Math.max(batch.rows().size(), 1);
        dealsPerBatch = (int) Math.max(Math.min(Math.min(byTime, bySize), 4L * deals), 1);
        return batch;
      } catch (OutOfMemoryError e) {
        outOfMemory = e;
        throw e;
      } finally {
        jobsRunning.decrementAndGet();
        freeWorkers.addFirst(taken);
      }
    }

    /** Only the oldest job is watched, so all that came before a hang is handed over first. */
    Batch await() throws InterruptedException {
      while (true) {
        try {
          return result.get(100, MILLISECONDS);
        } catch (TimeoutException stillPlaying) {
          checkMemory();
          Worker playing = worker;
          if (playing != null) {
            playing.forEachChair(Chair::watch);
          }
        } catch (ExecutionException e) {
          checkMemory();
          Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
          throw new IllegalStateException(e);
        }
      }
    }
  }
}
