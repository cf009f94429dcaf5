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
  private static final EncodedCells[] ENDINGS =
      Arrays.stream(GameEnding.values())
          .map(ending -> cell(ending.toString()))
          .toArray(EncodedCells[]::new);

  private final RowShape shape;
  private final EncodedCells seedAndRules;
  private final EncodedCells dealSet;
  private final EncodedCells[] names;
  private final EncodedCells[] members;
  private final EncodedCells[] versions;

  public RowWriter(Rules rules, Seed seed, Lineup lineup, RowShape shape) {
    this.shape = shape;
    seedAndRules = EncodedCells.of(seed + "," + quoted(rules.toString()) + ",");
    dealSet = EncodedCells.of(shape.dealSet() + ",");
    names = nameCells(lineup.names());
    members = nameCells(lineup.members());
    versions =
        shape.versions().stream()
            .map(text -> EncodedCells.of(text + ","))
            .toArray(EncodedCells[]::new);
  }

  /** Appends one row. */
  public void append(
      RowBuffer out,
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
      out.append(EncodedCells.of(recording.deal() + "," + recording.moves() + ","));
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

  private static EncodedCells[] nameCells(List<String> names) {
    return names.stream().map(name -> cell(Names.toCell(name))).toArray(EncodedCells[]::new);
  }

  private static EncodedCells cell(String text) {
    return EncodedCells.of(quoted(text) + ",");
  }

  private static String quoted(String text) {
    return CSVFormat.RFC4180.format(text);
  }
}
