package games.domino.core.testkit;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import games.domino.core.Rules;
import java.util.OptionalInt;

/**
 * Checks another dominoes engine against this one. Both play the same games, which are steered
 * toward rare deals, plays and endings. The contract compares their legal moves after every move,
 * their scores after every round, and the winner. It works with any test framework.
 *
 * <pre>{@code
 * EngineContract.of(MyAdapter::new).check(Rules.block());
 * }</pre>
 */
@CheckReturnValue
public final class EngineContract {
  private final EngineAdapter engine;
  private final OptionalInt games;
  private final long seed;

  private EngineContract(EngineAdapter engine, OptionalInt games, long seed) {
    this.engine = engine;
    this.games = games;
    this.seed = seed;
  }

  /**
   * {@return a contract of 4,000 single rounds or 2,000 matches, from a fixed seed}
   *
   * @param engine the engine to check
   */
  public static EngineContract of(EngineAdapter engine) {
    return new EngineContract(requireNonNull(engine), OptionalInt.empty(), 0);
  }

  /**
   * {@return this contract with another number of games}
   *
   * @param games 1 or more
   */
  public EngineContract withGames(int games) {
    return new EngineContract(engine, OptionalInt.of(Games.checkCount(games)), seed);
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
   *     the shortest game that was found to do so
   */
  public void check(Rules rules) {
    plan(rules).run(number -> new Comparison(engine), game -> {});
  }

  /**
   * {@return the rare situations that the games met} It checks as {@link #check} does.
   *
   * @param rules as for {@link #check}
   * @since 0.3.0
   */
  public Coverage checkWithCoverage(Rules rules) {
    return plan(rules).runWithCoverage(number -> new Comparison(engine));
  }

  private Check plan(Rules rules) {
    return new Check(rules, games.orElse(usualGames(rules)), seed, Games.MOST_ROUNDS);
  }

  static int usualGames(Rules rules) {
    return rules.isSingleRound() ? 4000 : 2000;
  }
}
