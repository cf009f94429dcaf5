package games.domino.sim.internal.resultfile;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Longs;
import games.domino.core.Rules;
import games.domino.sim.internal.game.ForfeitNote;
import games.domino.sim.internal.game.GameEnding;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.schedule.DealSet;
import games.domino.sim.internal.schedule.Seating;
import games.domino.sim.internal.schedule.Seed;
import games.domino.sim.internal.text.CsvRow;
import games.domino.sim.internal.text.Header;
import games.domino.sim.internal.text.Names;
import games.domino.sim.internal.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads the rows of one result file, and refuses a row that contradicts itself. */
public final class RowReader {
  private static final ImmutableList<String> NEEDED =
      ImmutableList.of("game", "deal_id", "seed", "rules", "leader", "ending", "winner_side");
  private static final int MAX_REMEMBERED = 1000;

  private final Map<String, Rules> rulesByCell = new HashMap<>();
  private final Map<String, String> namesByCell = new HashMap<>();
  private final Header header;
  private int checkedSides;

  /** The header must have the columns even if no row follows. */
  public RowReader(Header header) {
    header.require(NEEDED);
    this.header = header;
  }

  public Row read(CsvRow row) {
    Rules rules = row.parse("rules", cell -> remembered(rulesByCell, cell, RulesCell::parse));
    if (rules.sides() > checkedSides) {
      header.require(Columns.PLAYER.subList(0, rules.sides()));
      header.require(Columns.POINTS.subList(0, rules.sides()));
      checkedSides = rules.sides();
    }
    List<String> players = new ArrayList<>(rules.sides());
    for (int side = 0; side < rules.sides(); side++) {
      players.add(name(row, Columns.PLAYER.get(side)));
      if (players.get(side).isEmpty()) {
        throw row.error(Columns.PLAYER.get(side), "expected an entrant's name, not an empty cell");
      }
    }
    Scorecard card = card(row, rules);
    checkWinner(row, card.winnerSide() == Scorecard.NOBODY ? "" : players.get(card.winnerSide()));
    long game = row.number("game", 0, Long.MAX_VALUE - 1);
    int rotation = rotation(row, rules);
    return new Row(
        game,
        row.number("deal_id", 0, Long.MAX_VALUE - 1),
        row.parse("seed", Seed::parse),
        rules,
        players,
        row.has(Columns.VERSION.get(0)) ? versions(row, rules.sides()) : List.of(),
        card,
        rotation,
        rotation == Seating.NO_ROTATION
            ? List.of()
            : Columns.SEAT.stream().map(seat -> name(row, seat)).toList(),
        row.lacks(Columns.DEAL_SET) ? "" : Text.fold(row.text(Columns.DEAL_SET)),
        // It only tells two playings of a game apart, so a user's own column of that name is
        // harmless.
        requireNonNullElse(Longs.tryParse(row.textOrEmpty(Columns.STREAM)), game));
  }

  private static List<String> versions(CsvRow row, int sides) {
    return Columns.VERSION.subList(0, sides).stream()
        .map(column -> row.lacks(column) ? "" : Text.fold(row.text(column)))
        .toList();
  }

  /** Whether a row that has no line end lacks some of what is read here. */
  public static boolean isCutShort(CsvRow row) {
    return row.endsBefore(row.has("note") ? "note" : "draws")
        || row.endsBefore(Columns.STREAM)
        || row.endsBefore(Columns.SEAT.get(Seating.ROTATIONS - 1))
        || (row.has(Columns.DEAL_SET)
            && row.textOrEmpty(Columns.DEAL_SET).length() < DealSet.FINGERPRINT_LENGTH);
  }

  /** Without the seats, a column of that name is a user's own. */
  public static int rotation(CsvRow row, Rules rules) {
    return !rules.teams() || !row.has(Columns.SEAT.get(0)) || row.lacks(Columns.ROTATION)
        ? Seating.NO_ROTATION
        : (int) row.number(Columns.ROTATION, 0, Seating.ROTATIONS - 1);
  }

  private String name(CsvRow row, String column) {
    return remembered(namesByCell, row.text(column), Names::fromCell);
  }

  private void checkWinner(CsvRow row, String bySide) {
    if (row.has("winner")) {
      String winner = name(row, "winner");
      if (bySide.isEmpty() && row.lacks("winner")) {
        return;
      }
      if (!Names.areSame(winner, bySide)) {
        throw row.error(
            "winner",
            "it says " + Text.quote(winner) + ", but winner_side says " + Text.quote(bySide));
      }
    }
  }

  private static Scorecard card(CsvRow row, Rules rules) {
    int sides = rules.sides();
    GameEnding ending = row.parse("ending", GameEnding::parse);
    int[] points = new int[sides];
    int[] pips = new int[sides];
    for (int side = 0; side < sides; side++) {
      points[side] = count(row, Columns.POINTS.get(side));
      pips[side] = count(row, Columns.PIPS.get(side));
    }
    int winner =
        row.lacks("winner_side") && mayLackWinner(rules, ending, points)
            ? Scorecard.NOBODY
            : (int) row.number("winner_side", 0, sides - 1);
    int forfeiter =
        ending != GameEnding.FORFEIT
            ? Scorecard.NOBODY
            : sides == 2 ? 1 - winner : forfeitSide(row, sides);
    return new Scorecard(
        (int) row.number("leader", 0, rules.players() - 1),
        ending,
        winner,
        forfeiter,
        Scorecard.sharers(rules, winner, forfeiter, points),
        points,
        pips,
        count(row, "rounds"),
        count(row, "plays"),
        count(row, "draws"),
        ending == GameEnding.FORFEIT ? row.untrimmed("note") : "");
  }

  private static boolean mayLackWinner(Rules rules, GameEnding ending, int[] points) {
    return switch (ending) {
      case OUT -> false;
      case BLOCKED -> true;
      case FORFEIT -> rules.sides() > 2;
      case TARGET, ROUNDS ->
          !rules.isSingleRound()
              && Integer.bitCount(
                      Scorecard.sharers(rules, Scorecard.NOBODY, Scorecard.NOBODY, points))
                  > 1;
    };
  }

  /** A column that no summary needs may be missing. */
  private static int count(CsvRow row, String column) {
    return row.has(column) ? (int) row.number(column, 0, 999_999_999) : 0;
  }

  private static int forfeitSide(CsvRow row, int sides) {
    String cell = row.textOrEmpty("note");
    ForfeitNote note = ForfeitNote.parse(cell);
    if (!note.namesOneOf(sides)) {
      throw row.error("note", "expected 'side N forfeits: ...', not " + Text.quote(cell));
    }
    return note.side();
  }

  private static <T> T remembered(Map<String, T> cache, String cell, Function<String, T> parser) {
    if (cache.size() > MAX_REMEMBERED) {
      cache.clear();
    }
    return cache.computeIfAbsent(cell, parser);
  }
}
