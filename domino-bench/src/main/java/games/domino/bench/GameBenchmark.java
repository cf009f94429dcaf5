package games.domino.bench;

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

/** The cost of one round of random play, from the shuffle to the outcome. */
@State(Scope.Thread)
public class GameBenchmark extends NanosecondBenchmark {
  @Param({
    "draw",
    "block",
    "partnership",
    "cuban",
    "all-fives",
    "dominican",
    "mexican-train",
    "chicken-foot"
  })
  public String spec = "draw";

  private Rules rules = Rules.draw();
  private Rules withHouseRule = rules;
  private final RandomGenerator random = Seeds.generator(1);

  @Setup
  public void parseRules() {
    rules = Rules.parse(spec);
    withHouseRule = rules.toBuilder().houseRule(() -> "nothing").build();
  }

  @Benchmark
  public int randomRound() {
    GameState state = GameState.deal(rules, random.nextLong());
    while (!state.isOver()) {
      state = state.play(Players.random().choose(state.view(), random));
    }
    return state.outcome().orElseThrow().award();
  }

  /** The same rounds, from the shuffle to the last state. */
  @Benchmark
  public GameState playOut() {
    return GameState.deal(rules, random.nextLong()).playOut(Players.random(), random);
  }

  /** The same again, with a house rule that does nothing. */
  @Benchmark
  public GameState playOutWithHouseRule() {
    return GameState.deal(withHouseRule, random.nextLong()).playOut(Players.random(), random);
  }
}
