package games.domino.sim.internal.resultfile;

import games.domino.core.Rules;
import games.domino.sim.internal.game.GameEnding;
import games.domino.sim.internal.game.PlayedGame;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.resultfile.RowBuffer.EncodedCells;
import games.domino.sim.internal.schedule.Schedule;
import games.domino.sim.internal.schedule.Seating;
import games.domino.sim.internal.schedule.Seed;
import games.domino.sim.internal.text.Names;
import java.util.ArrayList;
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

  public final List<String> columns = new ArrayList<>();
  private final boolean rotated;
  private final EncodedCells seedAndRules;
  private final @Nullable EncodedCells dealSet;
  private final EncodedCells[] names;
  private final EncodedCells[] members;
  private final EncodedCells[] versions;

  /**
   * Columns that only some runs need come last.
   *
   * @param recorded whether rows hold their deals and moves
   * @param dealSet the fingerprint of fixed deals; empty for shuffled ones
   * @param versions of the entrants' code, by entrant; none if rows do not say
   */
  public RowWriter(
      Schedule schedule, Seed seed, boolean recorded, String dealSet, List<String> versions) {
    Rules rules = schedule.rules;
    rotated = schedule.lineup.hasPartnerships();
    seedAndRules = EncodedCells.of(seed + "," + quoted(rules.toString()) + ",");
    names = nameCells(schedule.lineup.names());
    members = nameCells(schedule.lineup.members());
    this.dealSet = dealSet.isEmpty() ? null : cell(dealSet);
    this.versions =
        versions.stream().map(text -> EncodedCells.of(text + ",")).toArray(EncodedCells[]::new);

    columns.addAll(List.of("game", "deal_id", "seed", "rules"));
    columns.addAll(Columns.PLAYER.subList(0, rules.sides()));
    columns.addAll(List.of("leader", "ending", "winner_side", "winner"));
    columns.addAll(Columns.POINTS.subList(0, rules.sides()));
    columns.addAll(Columns.PIPS.subList(0, rules.sides()));
    columns.addAll(List.of("rounds", "plays", "draws", "note"));
    if (recorded) {
      columns.addAll(List.of("deal", "moves"));
    }
    if (rotated) {
      columns.add(Columns.ROTATION);
      columns.addAll(Columns.SEAT);
    }
    if (!dealSet.isEmpty()) {
      columns.add(Columns.DEAL_SET);
    }
    if (!versions.isEmpty()) {
      columns.addAll(Columns.VERSION.subList(0, rules.sides()));
    }
  }

  public void appendHeader(RowBuffer out) {
    out.append(EncodedCells.of(String.join(",", columns) + "\n"));
  }

  /** Appends one row. Its recording, if rows have one, is as {@link PlayedGame#recording} gives. */
  @SuppressWarnings("EnumOrdinal") // ENDINGS is built from values().
  public void append(
      RowBuffer out,
      long game,
      long dealId,
      Seating seating,
      Scorecard card,
      @Nullable String recording) {
    out.appendCell(game);
    out.appendCell(dealId);
    out.append(seedAndRules);
    for (int entrant : seating.entrants()) {
      out.append(names[entrant]);
    }
    out.appendCell(card.leader());
    out.append(ENDINGS[card.ending().ordinal()]);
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
      out.append(EncodedCells.of(recording + ","));
    }
    if (rotated) {
      out.appendCell(seating.rotation());
      for (int member : seating.members()) {
        out.append(members[member]);
      }
    }
    if (dealSet != null) {
      out.append(dealSet);
    }
    if (versions.length > 0) {
      for (int entrant : seating.entrants()) {
        out.append(versions[entrant]);
      }
    }
    out.endRow();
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
