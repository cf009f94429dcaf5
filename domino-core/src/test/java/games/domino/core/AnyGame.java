package games.domino.core;

import games.domino.core.testkit.DominoArbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Provide;

/**
 * Gives properties the test kit's generators by name. Those named {@code all...} range over all
 * rules, and their plain namesakes over those of the first release. The rest are {@link
 * UnusualGames}.
 */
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
  default Arbitrary<Rules> allRules() {
    return DominoArbitraries.allRules();
  }

  @Provide
  default Arbitrary<GameState> allStates() {
    return DominoArbitraries.statesUnder(allRules());
  }

  @Provide
  default Arbitrary<GameState> allFinishedStates() {
    return DominoArbitraries.finishedStatesUnder(allRules());
  }

  @Provide
  default Arbitrary<Match> allMatches() {
    return DominoArbitraries.matchesUnder(allRules());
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
