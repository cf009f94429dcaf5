package games.domino.bench;

import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.search.Perft;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The cost of walking the tree of one deal of {@code draw}. */
@State(Scope.Thread)
public class PerftBenchmark extends NanosecondBenchmark {
  private final GameState start = GameState.deal(Rules.draw(), 42);

  @Benchmark
  public long depth20() {
    return Perft.count(start, 20);
  }
}
