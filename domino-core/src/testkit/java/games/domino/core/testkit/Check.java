package games.domino.core.testkit;

import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the contracts share: it puts steered games to a trial, and shrinks the first that fails.
 *
 * @param mostRounds a match is left after so many
 */
record Check(Rules rules, int games, long seed, int mostRounds) {
  /** The least number of changes in a row that must fail to shorten a failure. */
  private static final int LEAST_PATIENCE = 500;

  /** Puts the code under test through a game. */
  interface Trial {
    /**
     * Gives the game as it was really played.
     *
     * @param limit the steps after which it may stop
     */
    Match run(Match game, int limit) throws Failure;
  }

  /** What went wrong at the last moment of a game. */
  static final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Match game;

    Failure(String problem, Match game, @Nullable Throwable cause) {
      super(problem, cause, false, false);
      this.game = game;
    }

    private AssertionError toError() {
      return new AssertionError(
          getMessage()
              + ("\n  rules: " + game.rules())
              + ("\n  deal:  " + Games.deals(game))
              + ("\n  moves: " + Games.moves(game)),
          getCause());
    }
  }

  Stream<Match> steeredGames() {
    Search search = new Search(seed, Search.THOROUGH);
    return Stream.generate(() -> search.next(Stage.ofGame(rules), mostRounds)).limit(games);
  }

  /** Runs a trial for each game, by its number, and hands on the games that pass. */
  void run(IntFunction<Trial> trials, Consumer<Match> passed) {
    Iterator<Match> steered = steeredGames().iterator();
    for (int number = 0; number < games; number++) {
      Trial trial = trials.apply(number);
      try {
        passed.accept(trial.run(steered.next(), Integer.MAX_VALUE));
      } catch (Failure failure) {
        throw shortest(failure, trial).toError();
      }
    }
  }

  Coverage runWithCoverage(IntFunction<Trial> trials) {
    Coverage.Counter met = new Coverage.Counter();
    run(trials, met::add);
    return met.against(rules, mostRounds);
  }

  /** Also follows failures of the same length, since the way to a shorter one may lead by them. */
  private Failure shortest(Failure first, Trial trial) {
    RandomGenerator random = Seeds.generator(seed);
    Failure shortest = first;
    Match current = first.game;
    int length = Games.length(current);
    int patience = Math.max(games, LEAST_PATIENCE);
    for (int inVain = 0; inVain < patience && length > 0; inVain++) {
      try {
        Match changed = Mutation.ofGame(current, Stage.ofGame(rules), random);
        Match unused = trial.run(Games.upTo(changed, length), length);
      } catch (Failure failure) {
        current = failure.game;
        if (Games.length(current) < length) {
          length = Games.length(current);
          shortest = failure;
          inVain = 0;
        }
      }
    }
    return shortest;
  }
}
