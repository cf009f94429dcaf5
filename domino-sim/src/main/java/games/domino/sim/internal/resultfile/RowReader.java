package games.domino.sim.internal.resultfile;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Longs;
import games.domino.core.HouseRule;
import games.domino.core.Points;
import games.domino.core.Rules;
import games.domino.core.SpectatorView;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the rows of one result file, and refuses a row that contradicts itself. */
public final class RowReader {
  private static final ImmutableList<String> NEEDED =
      ImmutableList.of("game", "deal_id", "seed", "rules", "leader", "ending", "winner_side");

  private static final Pattern HOUSE = Pattern.compile("house=([a-z0-9+-]+)");

  private record MissingRule(String name, IllegalArgumentException why) implements HouseRule {
    @Override
    public void afterMove(SpectatorView table, Points points) {
      throw why;
    }
  }

  // These stay small, since whoever reads on refuses other rules and too many entrants.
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
    Rules rules = row.parse("rules", cell -> rulesByCell.computeIfAbsent(cell, RowReader::rules));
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
        fingerprint(row, Columns.DEAL_SET),
        // It only tells two playings of a game apart, so a user's own such column is harmless.
        requireNonNullElse(Longs.tryParse(row.textOrEmpty(Columns.STREAM)), game));
  }

  /** The result is in the row, so a house rule's class may be missing. */
  private static Rules rules(String cell) {
    try {
      return Rules.parse(cell);
    } catch (IllegalArgumentException why) {
      Matcher house = HOUSE.matcher(Text.fold(cell));
      if (!house.find()) {
        throw why;
      }
      Iterable<String> names = Splitter.on('+').split(house.group(1));
      Rules.Builder rules = Rules.parse(house.replaceFirst("house=none")).toBuilder();
      names.forEach(name -> rules.houseRule(new MissingRule(name, why)));
      return rules.build();
    }
  }

  private static List<String> versions(CsvRow row, int sides) {
    return Columns.VERSION.subList(0, sides).stream().map(each -> fingerprint(row, each)).toList();
  }

  private static String fingerprint(CsvRow row, String column) {
    return row.lacks(column) ? "" : Text.fold(row.text(column));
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
    return namesByCell.computeIfAbsent(row.text(column), Names::fromCell);
  }

  private void checkWinner(CsvRow row, String bySide) {
    if (!row.has("winner") || (bySide.isEmpty() && row.lacks("winner"))) {
      return;
    }
    String winner = name(row, "winner");
    if (!Names.areSame(winner, bySide)) {
      throw row.error(
          "winner",
          "it says " + Text.quote(winner) + ", but winner_side says " + Text.quote(bySide));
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
}
