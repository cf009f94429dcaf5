package games.domino.bench;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import games.domino.core.GameState;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The cost of reading a view back from its map, over all moments of real rounds. */
@State(Scope.Thread)
@OutputTimeUnit(MICROSECONDS)
public class ViewBenchmark extends NanosecondBenchmark {
  private static final int POSITIONS = 1024;

  /** Coprime to the number of positions, so that even a short run sees early and late ones. */
  private static final int STRIDE = 37;

  @Param({
    "draw",
    "block",
    "partnership",
    "puerto-rican",
    "cuban",
    "pernambucano",
    "all-fives",
    "dominican",
    "puerto-rican-500",
    "jamaican",
    "kozel",
    "fives-and-threes",
    "mexican-train",
    "chicken-foot"
  })
  public String spec = "draw";

  private List<Map<String, Object>> maps = List.of();
  private int index;

  @Setup
  public void samplePositions() {
    GameState[] states = Positions.sample(Rules.parse(spec), POSITIONS, state -> true);
    maps = Arrays.stream(states).map(state -> state.view().toMap()).toList();
  }

  @Benchmark
  public PlayerView fromMap() {
    index = (index + STRIDE) % POSITIONS;
    return PlayerView.fromMap(maps.get(index));
  }
}
