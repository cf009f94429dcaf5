package games.domino.bench;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.search.Solution;
import games.domino.core.search.Solver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The cost of solving a fresh deal, best line included. No deal is solved twice. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 2)
@Fork(1)
@State(Scope.Thread)
public class SolverBenchmark {
  @Param({"puerto-rican", "puerto-rican:opening=free", "draw"})
  public String rules = "";

  private Rules parsed = Rules.draw();
  private long seed;

  @Setup
  public void parseRules() {
    parsed = Rules.parse(rules);
  }

  @Benchmark
  public Solution solve() {
    return Solver.solve(GameState.deal(parsed, seed++));
  }
}
