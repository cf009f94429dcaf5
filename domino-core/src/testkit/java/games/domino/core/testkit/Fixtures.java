package games.domino.core.testkit;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.errorprone.annotations.CheckReturnValue;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Rules;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The games of an {@link EngineContract} as CSV, for an engine outside the JVM. The columns are in
 * docs/formats.md.
 *
 * <pre>{@code
 * Fixtures.of(Rules.block()).withGames(500).lines().forEach(System.out::println);
 * }</pre>
 *
 * @since 0.3.0
 */
@CheckReturnValue
public final class Fixtures {
  private final Rules rules;
  private final int games;
  private final long seed;

  private Fixtures(Rules rules, int games, long seed) {
    this.rules = rules;
    this.games = games;
    this.seed = seed;
  }

  /**
   * {@return the games that {@link EngineContract#of} plays}
   *
   * @param rules the rules; with a target or a number of rounds, each game is a whole match
   */
  public static Fixtures of(Rules rules) {
    return new Fixtures(rules, EngineContract.usualGames(rules), 0);
  }

  /**
   * {@return the games of {@link EngineContract#withGames}}
   *
   * @param games 1 or more
   */
  public Fixtures withGames(int games) {
    return new Fixtures(rules, Games.checkCount(games), seed);
  }

  /**
   * {@return the games of {@link EngineContract#withSeed}}
   *
   * @param seed any number
   */
  public Fixtures withSeed(long seed) {
    return new Fixtures(rules, games, seed);
  }

  /**
   * {@return the header, and then a row for each game, without line ends} The stream throws {@link
   * IllegalArgumentException} at a match that is not over after 1,000 rounds.
   */
  public Stream<String> lines() {
    return Stream.concat(
        Stream.of("rules,deal,moves,legal_moves,winner_side," + bySide(side -> "points" + side)),
        new Check(rules, games, seed, Games.MOST_ROUNDS).steeredGames().map(this::row));
  }

  private String row(Match game) {
    checkArgument(
        game.isOver(),
        "a match of %s is not over after %s rounds; limit it with the option rounds",
        game.rules(),
        Games.MOST_ROUNDS);
    OptionalInt winner = game.winningSide();
    return String.join(
        ",",
        "\"" + game.rules() + "\"",
        Games.deals(game),
        Games.moves(game),
        Games.byRound(game, Fixtures::legalMoves),
        winner.isPresent() ? Integer.toString(winner.getAsInt()) : "",
        bySide(side -> Integer.toString(game.score(side))));
  }

  private String bySide(IntFunction<String> cell) {
    return IntStream.range(0, rules.sides()).mapToObj(cell).collect(joining(","));
  }

  private static String legalMoves(GameState round) {
    Deque<String> steps = new ArrayDeque<>();
    for (Optional<GameState> at = round.previous(); at.isPresent(); at = at.get().previous()) {
      steps.addFirst(Joiner.on(' ').join(at.get().legalMoves()));
    }
    return String.join(" / ", steps);
  }
}
