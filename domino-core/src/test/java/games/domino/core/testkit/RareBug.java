package games.domino.core.testkit;

import com.google.common.collect.Lists;
import games.domino.core.Deal;
import games.domino.core.Ending;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** An engine that answers as the library does, but for one seldom-met mistake. */
record RareBug(String name, Rules rules, Predicate<Match> when, UnaryOperator<Answers> mistake)
    implements EngineAdapter {
  /** What an engine says at one moment. */
  record Answers(Match match, List<Move> legal, List<Integer> scores, OptionalInt winner) {
    static Answers right(Match match) {
      return new Answers(
          match, match.round().legalMoves(), match.view().scores(), match.winningSide());
    }

    Answers withLegal(List<Move> moves) {
      return new Answers(match, moves, scores, winner);
    }

    Answers without(Predicate<Move> lost) {
      return withLegal(legal.stream().filter(lost.negate()).toList());
    }

    Answers plus(int side, int points) {
      List<Integer> wrong = new ArrayList<>(scores);
      wrong.set(side, wrong.get(side) + points);
      return new Answers(match, legal, wrong, winner);
    }

    /** More points for the side that won the round. */
    Answers plus(int points) {
      return plus(outcome(match).winningSide().orElse(0), points);
    }

    Answers wonBy(OptionalInt side) {
      return new Answers(match, legal, scores, side);
    }
  }

  static RareBug inPlay(
      String name, String spec, Predicate<Match> when, UnaryOperator<Answers> mistake) {
    return new RareBug(name, Rules.parse(spec), m -> !m.round().isOver() && when.test(m), mistake);
  }

  static RareBug atDeal(
      String name, String spec, Predicate<Match> when, UnaryOperator<Answers> mistake) {
    return inPlay(name, spec, m -> m.round().previous().isEmpty() && when.test(m), mistake);
  }

  static RareBug atEnd(
      String name, String spec, Predicate<Match> when, UnaryOperator<Answers> mistake) {
    return new RareBug(name, Rules.parse(spec), m -> m.round().isOver() && when.test(m), mistake);
  }

  private Answers answers(Match match) {
    return when.test(match) ? mistake.apply(Answers.right(match)) : Answers.right(match);
  }

  /** Whether the engine says anything wrong at this moment. */
  boolean strikes(Match moment) {
    return when.test(moment) && !answers(moment).equals(Answers.right(moment));
  }

  @Override
  public Game start(String spec, String deal) {
    return new Game() {
      private Answers now = answers(Match.of(rules, Deal.parse(deal)));

      @Override
      public List<String> legalMoves() {
        return now.legal().stream().map(Move::toString).toList();
      }

      @Override
      public void play(String move) {
        now = answers(now.match().play(Move.parse(move)));
      }

      @Override
      public void nextRound(String deal) {
        now = answers(now.match().nextRound(Deal.parse(deal)));
      }

      @Override
      public int score(int side) {
        return now.scores().get(side);
      }

      @Override
      public OptionalInt winningSide() {
        return now.winner();
      }
    };
  }

  @Override
  public String toString() {
    return name + " (" + rules + ")";
  }

  static Outcome outcome(Match match) {
    return match.round().outcome().orElseThrow();
  }

  static boolean isBlocked(Match match) {
    return outcome(match).ending() == Ending.BLOCKED;
  }

  static boolean isTied(Match match) {
    return outcome(match).winningSide().isEmpty();
  }

  static List<List<Tile>> hands(Match match) {
    return IntStream.range(0, match.rules().players()).mapToObj(match.round()::hand).toList();
  }

  static List<Tile> onTurn(Match match) {
    return match.round().hand(match.turn());
  }

  static long doubles(List<Tile> tiles) {
    return tiles.stream().filter(Tile::isDouble).count();
  }

  static int pips(Match match, int seat) {
    return match.rules().weight(match.round().hand(seat));
  }

  /** How many of the last moves are of a kind. */
  static int run(Match match, Predicate<Move> kind) {
    return (int) Lists.reverse(match.round().moves()).stream().takeWhile(kind).count();
  }

  static Optional<Tile> lastTile(Match match) {
    return match.spectatorView().lastMove().flatMap(played -> played.move().tile());
  }
}
