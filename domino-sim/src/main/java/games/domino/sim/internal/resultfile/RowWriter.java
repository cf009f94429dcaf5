package games.domino.sim.internal.resultfile;

import games.domino.core.Rules;
import games.domino.sim.internal.game.GameEnding;
import games.domino.sim.internal.game.Recording;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.schedule.Lineup;
import games.domino.sim.internal.schedule.Seating;
import games.domino.sim.internal.schedule.Seed;
import games.domino.sim.internal.text.Names;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/**
 * Formats the rows of one tournament. Commons CSV quotes each text cell once, here, because
 * printing every record through it costs more than playing the game. Thread-safe.
 */
public final class RowWriter {
  private static final Cells[] ENDINGS =
      Arrays.stream(GameEnding.values())
          .map(ending -> cell(ending.toString()))
          .toArray(Cells[]::new);

  private final RowShape shape;
  private final Cells seedAndRules;
  private final Cells dealSet;
  private final Cells[] names;
  private final Cells[] members;
  private final Cells[] versions;

  public RowWriter(Rules rules, Seed seed, Lineup lineup, RowShape shape) {
    this.shape = shape;
    seedAndRules = Cells.of(seed + "," + quoted(rules.toString()) + ",");
    dealSet = Cells.of(shape.dealSet() + ",");
    names = nameCells(lineup.names());
    members = nameCells(lineup.members());
    versions = shape.versions().stream().map(text -> Cells.of(text + ",")).toArray(Cells[]::new);
  }

  /** Appends one row. */
  public void append(
      Bytes out,
      long game,
      long dealId,
      Seating seating,
      Scorecard card,
      @Nullable Recording recording) {
    out.appendCell(game);
    out.appendCell(dealId);
    out.append(seedAndRules);
    for (int entrant : seating.entrants()) {
      out.append(names[entrant]);
    }
    out.appendCell(card.leader());
    out.append(ENDINGS[endingIndex(card)]);
    if (card.winnerSide() == Scorecard.NOBODY) {
      out.appendEmptyCell();
      out.appendEmptyCell();
    } else {
      out.appendCell(card.winnerSide());
      out.append(names[seating.entrants()[card.winnerSide()]]);
    }
    for (int points : card.points()) {
      out.appendCell(points);
    }
    for (int pips : card.pips()) {
      out.appendCell(pips);
    }
    out.appendCell(card.rounds());
    out.appendCell(card.plays());
    out.appendCell(card.draws());
    if (card.note().isEmpty()) {
      out.appendEmptyCell();
    } else {
      out.append(cell(card.note()));
    }
    if (recording != null) {
      // Notation holds nothing that needs quotes.
      out.append(Cells.of(recording.deal() + "," + recording.moves() + ","));
    }
    if (shape.rotated()) {
      out.appendCell(seating.rotation());
      for (int member : seating.members()) {
        out.append(members[member]);
      }
    }
    if (!shape.dealSet().isEmpty()) {
      out.append(dealSet);
    }
    if (versions.length > 0) {
      for (int entrant : seating.entrants()) {
        out.append(versions[entrant]);
      }
    }
    out.endRow();
  }

  @SuppressWarnings("EnumOrdinal") // ENDINGS is built from values().
  private static int endingIndex(Scorecard card) {
    return card.ending().ordinal();
  }

  private static Cells[] nameCells(List<String> names) {
    return names.stream().map(name -> cell(Names.toCell(name))).toArray(Cells[]::new);
  }

  private static Cells cell(String text) {
    return Cells.of(quoted(text) + ",");
  }

  private static String quoted(String text) {
    return CSVFormat.RFC4180.format(text);
  }
}
