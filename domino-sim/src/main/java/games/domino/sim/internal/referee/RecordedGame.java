package games.domino.sim.internal.referee;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import games.domino.core.Deal;
import games.domino.core.IllegalMoveException;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.sim.internal.schedule.DealSet;
import games.domino.sim.internal.text.CsvRow;
import games.domino.sim.internal.text.Text;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** Plays out the {@code rules}, {@code deal} and {@code moves} cells of a row. */
final class RecordedGame {
  private static final Splitter ROUNDS = Splitter.on(';');
  private static final Splitter STEPS = Splitter.onPattern("[/;]").trimResults().omitEmptyStrings();
  private static final String LEGAL_MOVES = "legal_moves";

  private RecordedGame() {}

  static boolean isForfeit(CsvRow row) {
    return Text.fold(row.textOrEmpty("ending")).equals("forfeit");
  }

  /** The {@code moves} cell, which is empty if the first player to move forfeited. */
  static <T> T parseMoves(CsvRow row, Function<String, T> parser) {
    return row.parse("moves", cell -> parser.apply(row.lacks("moves") ? "" : cell));
  }

  /** The game after its moves: over, unless the row says that it was forfeited. */
  static Match replay(CsvRow row) throws Mismatch {
    Rules rules = row.parse("rules", Rules::parse);
    List<Deal> deals = row.parse("deal", cell -> DealSet.parseRounds(cell, rules));
    List<List<Move>> moves =
        parseMoves(row, cell -> ROUNDS.splitToStream(cell).map(Move::parseAll).toList());
    if (deals.size() != moves.size()) {
      throw wrongMoves(
          row, "there are moves for " + moves.size() + " rounds, but deals for " + deals.size());
    }
    Iterator<List<Move>> legal = legalMoves(row);
    Match match = Match.of(rules, deals.get(0));
    for (int round = 0; round < deals.size(); round++) {
      if (round > 0) {
        if (match.isOver()) {
          throw wrongMoves(
              row, "the file has " + deals.size() + " rounds, but the game is over after " + round);
        }
        checkRoundIsOver(row, match);
        match = match.nextRound(deals.get(round));
      }
      for (Move move : moves.get(round)) {
        Match next = play(row, match, move);
        checkLegalMoves(row, match, legal);
        match = next;
      }
    }
    if (!isForfeit(row) && !match.isOver()) {
      checkRoundIsOver(row, match);
      throw wrongMoves(
          row, "the file stops after " + deals.size() + " rounds, but " + unfinished(match));
    }
    if (legal.hasNext()) {
      throw new Mismatch(row, LEGAL_MOVES, "there are more lists than moves");
    }
    return match;
  }

  @SuppressWarnings("UnusedException") // Its message is all that a reader needs.
  private static Match play(CsvRow row, Match match, Move move) throws Mismatch {
    try {
      return match.play(move);
    } catch (IllegalMoveException e) {
      String wrong = nextMove(match) + " is " + move + ", but " + expected(match);
      throw wrongMoves(row, wrong + " (" + e.getMessage() + ")");
    }
  }

  private static Mismatch wrongMoves(CsvRow row, String problem) {
    return new Mismatch(row, "moves", problem);
  }

  private static Iterator<List<Move>> legalMoves(CsvRow row) {
    return row.has(LEGAL_MOVES)
        ? row.parse(LEGAL_MOVES, cell -> STEPS.splitToStream(cell).map(Move::parseAll).toList())
            .iterator()
        : Collections.emptyIterator();
  }

  private static void checkLegalMoves(CsvRow row, Match match, Iterator<List<Move>> lists)
      throws Mismatch {
    List<Move> stated = lists.hasNext() ? lists.next() : List.of();
    List<Move> legal = match.round().legalMoves();
    if (row.has(LEGAL_MOVES) && !(stated.size() == legal.size() && stated.containsAll(legal))) {
      throw new Mismatch(
          row,
          LEGAL_MOVES,
          "the file allows " + stated + " for " + nextMove(match) + ", but " + expected(match));
    }
  }

  private static void checkRoundIsOver(CsvRow row, Match match) throws Mismatch {
    if (!match.round().isOver()) {
      throw wrongMoves(row, nextMove(match) + " is missing, but " + expected(match));
    }
  }

  private static String unfinished(Match match) {
    Rules rules = match.rules();
    return rules.target() == 0
        ? "the match has " + rules.rounds()
        : "the scores " + match.view().scores() + " are short of the target, " + rules.target();
  }

  private static String nextMove(Match match) {
    String round = match.rules().isSingleRound() ? "" : " of round " + match.rounds().size();
    return "move " + (match.round().moves().size() + 1) + round;
  }

  private static String expected(Match match) {
    return match.round().isOver()
        ? "no move is left"
        : "the rules call for " + Joiner.on(" or ").join(match.round().legalMoves());
  }
}
