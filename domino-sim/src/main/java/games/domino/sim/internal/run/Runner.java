package games.domino.sim.internal.run;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import games.domino.core.Match;
import games.domino.sim.internal.bot.Bot;
import games.domino.sim.internal.game.PlayedGame;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingDeque;
import org.apache.commons.io.function.IOPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Spreads deals over threads in batches, and hands the batches over in order on the calling thread.
 * Only a few are under way at a time, so memory stays constant. The size of a batch follows the
 * clock, but no result depends on it, and no game is played twice.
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

  private record Finished(Batch batch, long nanoTime) {}

  private final RunPlan plan;
  private final ForfeitStreaks streaks;
  private final Worker[] workers;
  private final BlockingDeque<Worker> freeWorkers;
  private final ExecutorService threads;
  private volatile int dealsPerBatch = 1;
  private volatile @Nullable OutOfMemoryError outOfMemory;

  /**
   * Starts no game yet.
   *
   * @param entries one for each member of the plan's lineup
   */
  public Runner(RunPlan plan, List<Bot.Entry> entries, ForfeitStreaks streaks, int threadCount) {
    this.plan = plan;
    this.streaks = streaks;
    workers = new Worker[threadCount];
    Arrays.setAll(workers, thread -> new Worker(plan, entries, streaks));
    freeWorkers = new LinkedBlockingDeque<>(Arrays.asList(workers));
    // A hung Java player must not keep the JVM alive.
    threads =
        Executors.newFixedThreadPool(
            threadCount,
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("domino-worker").build());
  }

  /** Plays the first deals one after another, and hands them over together or not at all. */
  public Batch playOpening(int deals, Batch.Wants wants) throws InterruptedException {
    return await(submit(0, deals, wants), wants);
  }

  /**
   * Plays the deals from {@code from} up to {@code to}. The sink takes each batch, and returns
   * whether to go on. Once it stops the runner, only close.
   */
  public void play(long from, long to, Batch.Wants wants, IOPredicate<Batch> sink)
      throws IOException, InterruptedException {
    // Workers learn whom not to ask only between batches.
    int most = streaks.mayGiveUp() ? 1 : wants.maxDeals();
    // Single deals are small, and must keep the threads busy while a forfeit is held back.
    int window = workers.length * BATCHES_PER_THREAD * (most == 1 ? 20 : 1);
    Queue<Future<Finished>> underWay = new ArrayDeque<>();
    long next = from;
    while (next < to || !underWay.isEmpty()) {
      while (next < to && underWay.size() < window) {
        int deals = (int) Math.min(Math.min(dealsPerBatch, most), to - next);
        underWay.add(submit(next, deals, wants));
        next += deals;
      }
      if (!sink.test(await(underWay.remove(), wants))) {
        return;
      }
    }
  }

  private Future<Finished> submit(long firstDeal, int deals, Batch.Wants wants) {
    Batch.Wants fromWorker = streaks.mayGiveUp() ? new Batch.Wants(false, true, deals) : wants;
    return threads.submit(() -> run(firstDeal, deals, fromWorker));
  }

  private Finished run(long firstDeal, int deals, Batch.Wants wants) {
    Worker worker = freeWorkers.removeFirst();
    try {
      long start = System.nanoTime();
      Batch batch = worker.play(firstDeal, deals, wants);
      long end = System.nanoTime();
      long byTime = deals * BATCH_NANOS / Math.max(end - start, 1);
      long bySize = (long) deals * BATCH_BYTES / Math.max(batch.rows().size(), 1);
      dealsPerBatch = (int) Math.max(Math.min(Math.min(byTime, bySize), 4L * deals), 1);
      return new Finished(batch, end);
    } catch (OutOfMemoryError e) {
      outOfMemory = e;
      stopWorkers();
      throw e;
    } finally {
      freeWorkers.addFirst(worker);
    }
  }

  private Batch await(Future<Finished> job, Batch.Wants wants) throws InterruptedException {
    Finished finished;
    try {
      finished = job.get();
    } catch (ExecutionException e) {
      checkMemory();
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
    if (finished.batch.tally().forfeits() > 0) {
      NANOSECONDS.sleep(finished.nanoTime + FORFEIT_HOLD_NANOS - System.nanoTime());
    }
    checkMemory();
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return streaks.mayGiveUp() ? withStreaks(finished.batch, wants) : finished.batch;
  }

  /** A worker may have asked an entrant that earlier rows have given up on. Its game is void. */
  private Batch withStreaks(Batch played, Batch.Wants wants) {
    Batch batch = new Batch(plan, wants, 0);
    for (List<Batch.Game> deal : Lists.partition(played.games(), plan.schedule.gamesPerDeal())) {
      Match start = plan.start(deal.get(0).deal());
      for (Batch.Game game : deal) {
        PlayedGame result =
            streaks.unplayed(start, game.number(), game.seating()).orElse(game.played());
        streaks.count(game.number(), game.seating(), result.card());
        batch.add(game.number(), game.deal(), game.seating(), result);
      }
      batch.tally().endDeal();
    }
    return batch;
  }

  /** A full heap also breaks players in ways that look like their own faults, on any thread. */
  private void checkMemory() {
    OutOfMemoryError error = outOfMemory;
    if (error != null) {
      throw error;
    }
  }

  private void stopWorkers() {
    for (Worker worker : workers) {
      worker.stop();
    }
  }

  @Override
  public void close() {
    stopWorkers();
    threads.shutdownNow();
  }
}
