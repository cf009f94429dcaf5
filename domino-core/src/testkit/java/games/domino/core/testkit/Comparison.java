package games.domino.core.testkit;

import static java.util.Comparator.comparing;

import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayedMove;
import games.domino.core.testkit.EngineAdapter.Game;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Leads another engine through the moments of a game, until it disagrees. */
record Comparison(EngineAdapter engine) implements Check.Trial {
  @Override
  public Match run(Match whole, int limit) throws Check.Failure {
    Game game = null;
    for (Match moment : Games.moments(whole)) {
      Optional<String> difference;
      try {
        if (game == null) {
          game = engine.start(moment.rules().toString(), moment.round().deal().toString());
        } else {
          advance(game, moment);
        }
        difference = difference(game, moment);
      } catch (RuntimeException | AssertionError | StackOverflowError e) {
        throw new Check.Failure("the engine failed with " + e, moment, e);
      }
      if (difference.isPresent()) {
        throw new Check.Failure(difference.get(), moment, null);
      }
    }
    return whole;
  }

  private static void advance(Game game, Match to) {
    Optional<PlayedMove> last = to.spectatorView().lastMove();
    if (last.isPresent()) {
      game.play(last.get().move().toString());
    } else {
      game.nextRound(to.round().deal().toString());
    }
  }

  private static Optional<String> difference(Game game, Match match) {
    Optional<String> found = compareMoves(game.legalMoves(), match.round().legalMoves());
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

  private static Optional<String> compareMoves(Collection<String> actual, List<Move> expected) {
    // Most engines spell moves as we do, and parsing them would take most of the check's time.
    boolean same = actual.size() == expected.size();
    for (Move move : expected) {
      same = same && actual.contains(move.toString());
    }
    return same
        ? Optional.empty()
        : compare(
            "legal moves", sorted(actual.stream().map(Move::parse)), sorted(expected.stream()));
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
