package games.domino.bench;

import com.google.common.base.Splitter;
import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Players;
import java.util.random.RandomGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The cost of one random move through the public API, with its share of the deal. Rounds differ in
 * length, so this is the figure by which games compare.
 */
@State(Scope.Thread)
public class MoveBenchmark extends NanosecondBenchmark {
  private static final int WARMING_MOVES = 500_000;

  /** The rules that are timed, and before a slash those that the JVM has played until then. */
  @Param({"draw", "mexican-train", "chicken-foot", "mexican-train/draw"})
  public String specs = "draw";

  private final RandomGenerator random = Seeds.generator(1);
  private GameState state = GameState.deal(Rules.draw(), 1);

  @Setup
  public void playEachGame() {
    for (String spec : Splitter.on('/').split(specs)) {
      state = GameState.deal(Rules.parse(spec), 1);
      for (int move = 0; move < WARMING_MOVES; move++) {
        randomMove();
      }
    }
  }

  @Benchmark
  public void randomMove() {
    GameState now = state.isOver() ? GameState.deal(state.rules(), random.nextLong()) : state;
    state = now.play(Players.random().choose(now.view(), random));
  }
}
