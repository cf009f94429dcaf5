package games.domino.core.search;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.GameState;
import games.domino.core.Rules;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class InterruptTest {
  private static final GameState HUGE =
      GameState.deal(Rules.parse("draw:set=12,hand=30,opening=free"), 1);

  @Test
  void anInterruptStopsTheSolverAndStaysSet() throws Exception {
    assertStopped(() -> Solver.solve(HUGE, Long.MAX_VALUE));
  }

  @Test
  void anInterruptStopsACountOfMovesAndStaysSet() throws Exception {
    assertStopped(() -> Perft.count(HUGE, 60));
  }

  private static void assertStopped(Runnable endless) throws Exception {
    CompletableFuture<Boolean> stillInterrupted = new CompletableFuture<>();
    Thread thread =
        new Thread(
            () -> {
              try {
                endless.run();
              } catch (CancellationException stopped) {
                stillInterrupted.complete(Thread.currentThread().isInterrupted());
              }
            });
    thread.setDaemon(true);
    thread.start();
    thread.join(200);
    assertThat(thread.isAlive()).isTrue();
    thread.interrupt();

    assertThat(stillInterrupted.get(30, SECONDS)).isTrue();
  }
}
