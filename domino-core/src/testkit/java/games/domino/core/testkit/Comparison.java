package games.domino.core.testkit;

import static java.util.Comparator.comparing;

import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.testkit.EngineAdapter.Game;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Leads another engine through the moments of one game, until it disagrees. */
final class Comparison {
  private final List<Match> moments;
  private int agreed;

  Comparison(List<Match> moments) {
    this.moments = moments;
  }

  int momentsAgreed() {
    return agreed;
  }

  Optional<AssertionError> run(EngineAdapter engine) {
    Match first = moments.get(0);
    try {
      Game game = engine.start(first.rules().toString(), first.round().deal().toString());
      for (Match moment : moments) {
        if (agreed > 0) {
          advance(game, moment.round());
        }
        Optional<String> difference = difference(game, moment);
        if (difference.isPresent()) {
          return Optional.of(Games.failure(difference.get(), moment, null));
        }
        agreed++;
      }
      return Optional.empty();
    } catch (RuntimeException | AssertionError e) {
      return Optional.of(Games.failure("the engine failed with " + e, moments.get(agreed), e));
    }
  }

  private static void advance(Game game, GameState to) {
    List<Move> moves = to.moves();
    if (moves.isEmpty()) {
      game.nextRound(to.deal().toString());
    } else {
      game.play(moves.get(moves.size() - 1).toString());
    }
  }

  private static Optional<String> difference(Game game, Match match) {
    Optional<String> found =
        compare(
            "legal moves",
            sorted(game.legalMoves().stream().map(Move::parse)),
            sorted(match.round().legalMoves().stream()));
    if (found.isEmpty() && match.round().isOver()) {
      List<Integer> scores = match.view().scores();
      found =
          compare(
              "scores", IntStream.range(0, scores.size()).mapToObj(game::score).toList(), scores);
    }
    if (found.isEmpty() && match.isOver()) {
      found = compare("winner", winner(game.winningSide()), winner(match.winningSide()));
    }
    return found;
  }

  private static Optional<String> compare(String what, Object actual, Object expected) {
    return actual.equals(expected)
        ? Optional.empty()
        : Optional.of("the engine gives " + what + " " + actual + "; expected " + expected);
  }

  private static List<Move> sorted(Stream<Move> moves) {
    return moves.sorted(comparing(Move::toString)).toList();
  }

  private static String winner(OptionalInt side) {
    return side.isPresent() ? "side " + side.getAsInt() : "nobody";
  }
}
