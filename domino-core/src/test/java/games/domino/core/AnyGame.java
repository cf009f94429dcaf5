package games.domino.core;

import games.domino.core.testkit.DominoArbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Provide;

/** Gives properties the generators of the test kit, and of {@link UnusualGames}, by name. */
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

  @Provide
  default Arbitrary<GameState> statesOfEveryKind() {
    return UnusualGames.statesOfEveryKind();
  }

  @Provide
  default Arbitrary<GameState> arrangedStates() {
    return UnusualGames.arrangedStates();
  }

  @Provide
  default Arbitrary<Match> unusualMatches() {
    return UnusualGames.matches();
  }
}
