package games.domino.core.testkit;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.player.Players;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Small tools for games, each of which is held as its last moment. */
final class Games {
  /** Under a house rule, a match may never reach its target. */
  static final int MOST_ROUNDS = 1000;

  private Games() {}

  static int checkCount(int games) {
    checkArgument(games >= 1, "games must be 1 or more, not %s", games);
    return games;
  }

  static <T> T anyOf(List<T> choices, RandomGenerator random) {
    return choices.get(random.nextInt(choices.size()));
  }

  static <T> T last(List<T> list) {
    return list.get(list.size() - 1);
  }

  /** A game of uniformly random deals and moves, to its end or to that of so many rounds. */
  static Match atRandom(Rules rules, int mostRounds, RandomGenerator random) {
    return finishAtRandom(Match.of(rules, Deal.shuffle(rules, random)), mostRounds, random);
  }

  static Match finishAtRandom(Match from, int mostRounds, RandomGenerator random) {
    int seats = from.rules().players();
    Match match = from;
    while (true) {
      match = match.playOutRound(nCopies(seats, Players.random()), nCopies(seats, random));
      if (match.isOver() || match.round().context().round() + 1 >= mostRounds) {
        return match;
      }
      match = match.nextRound(Deal.shuffle(match.rules(), random));
    }
  }

  /** Every moment of a game, from its first deal on. */
  static List<Match> moments(Match game) {
    List<Match> moments = new ArrayList<>();
    for (Match at = game; at != null; at = at.previous().orElse(null)) {
      moments.add(at);
    }
    Collections.reverse(moments);
    return moments;
  }

  /** The steps that a game has taken: its moves, and its deals after the first. */
  static int length(Match game) {
    return moments(game).size() - 1;
  }

  static int moveCount(Match game) {
    return length(game) - (game.rounds().size() - 1);
  }

  /** The game as it stood after so many steps, or all of it if it has fewer. */
  static Match upTo(Match game, int length) {
    List<Match> moments = moments(game);
    return moments.get(Math.min(length, moments.size() - 1));
  }

  static String byRound(Match game, Function<GameState, String> text) {
    return game.rounds().stream().map(text).collect(joining(" ; "));
  }

  static String deals(Match game) {
    return byRound(game, round -> round.deal().toString());
  }

  static String moves(Match game) {
    return byRound(game, round -> Joiner.on(' ').join(round.moves()));
  }
}
