package games.domino.sim.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.domino.core.Rules;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/**
 * Formats the rows of one tournament. Commons CSV quotes each text cell once, here, because
 * printing every record through it costs more than playing the game. Thread-safe.
 */
public final class RowWriter {
  private static final byte[][] ENDINGS =
      Arrays.stream(GameEnding.values())
          .map(ending -> cell(ending.toString()))
          .toArray(byte[][]::new);

  private final RowShape shape;
  private final byte[] seedAndRules;
  private final byte[][] names;
  private final byte[][] members;

  public RowWriter(Rules rules, long seed, Lineup lineup, RowShape shape) {
    this.shape = shape;
    seedAndRules = (seed + "," + quoted(rules.toString()) + ",").getBytes(UTF_8);
    names = nameCells(lineup.names());
    members = nameCells(lineup.members());
  }

  /** Appends one row. */
  public void append(
      Bytes out,
      long game,
      long dealId,
      long stream,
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
      out.append((recording.deal() + "," + recording.moves() + ",").getBytes(UTF_8));
    }
    if (shape.rotated()) {
      out.appendCell(seating.rotation());
      for (int member : seating.members()) {
        out.append(members[member]);
      }
    }
    if (!shape.dealSet().isEmpty()) {
      out.append((shape.dealSet() + ",").getBytes(UTF_8));
    }
    if (shape.ownStreams()) {
      out.appendCell(stream);
    }
    out.endRow();
  }

  @SuppressWarnings("EnumOrdinal") // ENDINGS is built from values().
  private static int endingIndex(Scorecard card) {
    return card.ending().ordinal();
  }

  private static byte[][] nameCells(List<String> names) {
    return names.stream().map(name -> cell(Names.toCell(name))).toArray(byte[][]::new);
  }

  private static byte[] cell(String text) {
    return (quoted(text) + ",").getBytes(UTF_8);
  }

  private static String quoted(String text) {
    return CSVFormat.RFC4180.format(text);
  }
}
