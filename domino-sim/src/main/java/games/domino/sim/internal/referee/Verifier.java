package games.domino.sim.internal.referee;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.search.NodeLimitException;
import games.domino.core.search.Perft;
import games.domino.core.search.Solver;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.text.CsvRow;
import games.domino.sim.internal.text.Header;
import games.domino.sim.internal.text.Remedy;
import games.domino.sim.internal.text.WholeNumbers;
import java.util.List;
import java.util.function.Function;

/**
 * Checks rows of games, perft counts or solved values against the rules.
 *
 * @param kind what the rows are, in the plural
 * @param checker finds the cells of a row that are wrong
 */
public record Verifier(String kind, Function<CsvRow, List<Mismatch>> checker) {
  /** Deeper than any round of double-six, and than any count that could finish. */
  public static final int MAX_PERFT_DEPTH = 64;

  /** Refuses a header under which there is nothing to check. */
  public static Verifier under(Header header) {
    if (header.has("leaves")) {
      header.require(List.of("rules", "deal", "depth", "leaves"));
      return new Verifier("perft counts", Verifier::checkPerft);
    }
    if (header.has("value") && !header.has("ending")) {
      header.require(List.of("rules", "deal", "value"));
      return new Verifier("solved values", Verifier::checkValue);
    }
    checkArgument(
        header.has("deal") && header.has("moves"),
        "%s: there is nothing to replay under this header: expected the columns deal and moves; to get them, %s",
        header.place(),
        Remedy.RECORD);
    return new Verifier("games", Verifier::checkGame);
  }

  private static List<Mismatch> checkGame(CsvRow row) {
    try {
      Match match = RecordedGame.replay(row);
      return RecordedGame.isForfeit(row)
          ? List.of()
          : ResultCells.compare(row, Scorecard.of(match));
    } catch (Mismatch mismatch) {
      return List.of(mismatch);
    }
  }

  private static List<Mismatch> checkPerft(CsvRow row) {
    int depth = (int) row.number("depth", 0, MAX_PERFT_DEPTH);
    return compare(
        row, "leaves", row.parse("leaves", WholeNumbers::parse), Perft.count(position(row), depth));
  }

  private static List<Mismatch> checkValue(CsvRow row) {
    long stated = row.parse("value", WholeNumbers::parse);
    GameState state = position(row);
    try {
      return compare(row, "value", stated, Solver.solve(state).value());
    } catch (NodeLimitException | IllegalArgumentException e) {
      throw new IllegalArgumentException(row.place() + ": " + e.getMessage(), e);
    }
  }

  private static GameState position(CsvRow row) {
    Rules rules = row.parse("rules", Rules::parse);
    GameState start = row.parse("deal", deal -> GameState.of(rules, Deal.parse(deal)));
    return row.has("moves")
        ? RecordedGame.parseMoves(row, moves -> start.playAll(Move.parseAll(moves)))
        : start;
  }

  private static List<Mismatch> compare(CsvRow row, String column, long stated, long actual) {
    return stated == actual ? List.of() : List.of(Mismatch.of(row, column, Long.toString(actual)));
  }
}
