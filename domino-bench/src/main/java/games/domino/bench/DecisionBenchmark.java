package games.domino.bench;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Analysis;
import games.domino.core.player.MoveEstimate;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import games.domino.core.search.Beliefs;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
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

/**
 * The cost of one decision between two or more moves. Forced moves would flatter the average. It
 * takes any rules, as in {@code -p rules=mexican-train,chicken-foot}.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 2)
@Fork(1)
@State(Scope.Thread)
public class DecisionBenchmark {
  private static final int POSITIONS = 2048;

  /** Odd, so all positions come up. A slow search would else spend an iteration in a few rounds. */
  private static final int STRIDE = 131;

  @Param("draw")
  public String rules = "";

  /** Whose games the positions come from. In Mexican Train, random play leaves far larger hands. */
  @Param("random")
  public String playedBy = "";

  private final Player expert = Players.expert();
  private final RandomGenerator random = Seeds.generator(1);
  private GameState[] states = {};
  private Beliefs[] beliefs = {};
  private int index;

  @Setup
  public void samplePositions() {
    states =
        Positions.sample(
            Rules.parse(rules),
            POSITIONS,
            at -> at.legalMoves().size() > 1,
            Players.named(playedBy));
    beliefs = Arrays.stream(states).map(state -> Beliefs.of(state.view())).toArray(Beliefs[]::new);
  }

  @Benchmark
  public Move tracker() {
    return Players.tracker().choose(states[advance()].view(), random);
  }

  @Benchmark
  public Move learned() {
    return Players.learned().choose(states[advance()].view(), random);
  }

  @Benchmark
  public Move expert() {
    return expert.choose(states[advance()].view(), random);
  }

  @Benchmark
  public List<MoveEstimate> analysis() {
    return Analysis.of(states[advance()].view(), random);
  }

  @Benchmark
  public Beliefs formBeliefs() {
    return Beliefs.of(states[advance()].view());
  }

  @Benchmark
  public GameState sampleBeliefs() {
    return beliefs[advance()].sample(random);
  }

  private int advance() {
    index = (index + STRIDE) % POSITIONS;
    return index;
  }
}
