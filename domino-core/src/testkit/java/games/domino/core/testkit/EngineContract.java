package games.domino.core.testkit;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.List;
import java.util.Optional;

/**
 * Checks another dominoes engine against this one. Both play the same random games; the contract
 * compares their legal moves after every move, their scores after every round, and the winner. It
 * works with any test framework.
 *
 * <pre>{@code
 * EngineContract.of(MyAdapter::new).check(Rules.block());
 * }</pre>
 */
@CheckReturnValue
public final class EngineContract {
  private final EngineAdapter engine;
  private final int games;
  private final long seed;

  private EngineContract(EngineAdapter engine, int games, long seed) {
    this.engine = engine;
    this.games = games;
    this.seed = seed;
  }

  /**
   * {@return a contract of 2,000 games from a fixed seed}
   *
   * @param engine the engine to check
   */
  public static EngineContract of(EngineAdapter engine) {
    return new EngineContract(requireNonNull(engine), 2000, 0);
  }

  /**
   * {@return this contract with another number of games}
   *
   * @param games 1 or more
   */
  public EngineContract withGames(int games) {
    return new EngineContract(engine, Games.checkCount(games), seed);
  }

  /**
   * {@return this contract with other games}
   *
   * @param seed any number
   */
  public EngineContract withSeed(long seed) {
    return new EngineContract(engine, games, seed);
  }

  /**
   * Plays the games in both engines.
   *
   * @param rules the rules; with a target or a number of rounds, each game is a whole match
   * @throws AssertionError if the engines disagree or the other one throws; it gives in notation
   *     the game in which that happened soonest
   */
  public void check(Rules rules) {
    AssertionError soonest = null;
    int limit = Integer.MAX_VALUE;
    for (int game = 0; game < games && limit > 0; game++) {
      List<Match> moments = Games.atRandom(rules, Seeds.derive(seed, game));
      Comparison comparison = new Comparison(moments.subList(0, Math.min(limit, moments.size())));
      Optional<AssertionError> disagreement = comparison.run(engine);
      if (disagreement.isPresent()) {
        soonest = disagreement.get();
        limit = comparison.momentsAgreed();
      }
    }
    if (soonest != null) {
      throw soonest;
    }
  }
}
