package games.domino.core;

import games.domino.core.testkit.DominoArbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Provide;

/** Gives properties the test kit's generators, which range over arbitrary rules, by name. */
public interface AnyGame {
  @Provide
  default Arbitrary<Rules> rules() {
    return DominoArbitraries.rules();
  }

  @Provide
  default Arbitrary<GameState> states() {
    return DominoArbitraries.states();
  }

  @Provide
  default Arbitrary<GameState> finishedStates() {
    return DominoArbitraries.finishedStates();
  }

  @Provide
  default Arbitrary<Match> matches() {
    return DominoArbitraries.matches();
  }
}
