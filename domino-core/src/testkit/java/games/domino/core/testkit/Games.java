package games.domino.core.testkit;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Plays and describes the games that the generators and the contracts are made of. */
final class Games {
  /** Under a house rule, a match may never reach its target. */
  private static final int MOST_ROUNDS = 1000;

  private Games() {}

  static int checkCount(int games) {
    checkArgument(games >= 1, "games must be 1 or more, not %s", games);
    return games;
  }

  /** Every moment of a game of random moves, from its first deal to its end. */
  static List<Match> atRandom(Rules rules, long seed) {
    return atRandom(rules, seed, MOST_ROUNDS);
  }

  /** The same, but only as far as the end of so many rounds. */
  static List<Match> atRandom(Rules rules, long seed, int rounds) {
    RandomGenerator random = Seeds.generator(seed);
    Match match = Match.start(rules, seed);
    List<Match> moments = new ArrayList<>(List.of(match));
    while (!match.isOver() && match.round().context().round() < rounds) {
      match =
          match.round().isOver()
              ? match.nextRound()
              : match.play(Players.random().choose(match.view(), random));
      moments.add(match);
    }
    return moments;
  }

  /** A failure that says what went wrong, and gives the game up to there in notation. */
  static AssertionError failure(String problem, Match match, @Nullable Throwable cause) {
    return new AssertionError(
        problem
            + ("\n  rules: " + match.rules())
            + ("\n  deal:  " + byRound(match, round -> round.deal().toString()))
            + ("\n  moves: " + byRound(match, round -> Joiner.on(' ').join(round.moves()))),
        cause);
  }

  private static String byRound(Match match, Function<GameState, String> text) {
    return match.rounds().stream().map(text).collect(joining(" ; "));
  }
}
