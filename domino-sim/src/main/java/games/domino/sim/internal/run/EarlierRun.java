package games.domino.sim.internal.run;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.resultfile.Columns;
import games.domino.sim.internal.resultfile.ResultFile;
import games.domino.sim.internal.resultfile.Row;
import games.domino.sim.internal.resultfile.RowBuffer;
import games.domino.sim.internal.resultfile.RowReader;
import games.domino.sim.internal.schedule.Seating;
import games.domino.sim.internal.stats.Tally;
import games.domino.sim.internal.text.CsvFile;
import games.domino.sim.internal.text.CsvRow;
import games.domino.sim.internal.text.Names;
import games.domino.sim.internal.text.Remedy;
import games.domino.sim.internal.text.Text;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The whole deals that an earlier run left in a file. Every row must be, byte for byte, one that
 * this plan could have written in that place; otherwise it refuses, and changes nothing.
 */
public final class EarlierRun {
  private static final int DEALS_TO_REPLAY = 10;
  private static final String EDITED = "; has an editor saved the file?";
  private static final String WAY_TO_GO_ON =
      "\nThe file is as it was. If this run is meant, play it into a new file on another seed:"
          + " a report pools the two.";

  public final Tally tally;
  private final ResultFile file;
  private final RunPlan plan;
  private final ForfeitStreaks streaks;
  private final List<Scorecard> openDeal = new ArrayList<>();

  /** By game: how the first deals, which seat everyone, and the last ones ended. */
  private final Map<Long, Scorecard> toReplay = new HashMap<>();

  /** Reads the file, counts those deals in the streaks too, and tells the file to keep them. */
  public EarlierRun(ResultFile file, RunPlan plan, ForfeitStreaks streaks) throws IOException {
    this.file = file;
    this.plan = plan;
    this.streaks = streaks;
    tally = plan.newTally();
    RowBuffer header = new RowBuffer(0);
    plan.writer.appendHeader(header);
    try (InputStream stored = new BufferedInputStream(Files.newInputStream(file.path))) {
      if (startsWith(header.toArray(), stored)) {
        readRows(stored, header.size());
      }
      checkArgument(
          !new String(stored.readAllBytes(), UTF_8).contains("\n"),
          "cannot resume %s: it ends in lines that no run wrote",
          file.path);
    }
  }

  /** A last row without its line end is left out, and will be written again. */
  private void readRows(InputStream stored, long start) throws IOException {
    long length = start;
    try (CsvFile csv = CsvFile.open(file.path)) {
      RowReader reader = new RowReader(csv.header());
      CsvRow source;
      while ((source = csv.nextWhole(unended -> true, warning -> {})) != null) {
        Scorecard card = reader.read(source).card();
        byte[] expected = asThisRunWrites(card, source);
        if (!Arrays.equals(stored.readNBytes(expected.length), expected)) {
          throw source.error("cannot resume: " + difference(source, expected));
        }
        length += expected.length;
        openDeal.add(card);
        if (openDeal.size() == plan.schedule.gamesPerDeal()) {
          endDeal();
          file.keep(length);
        }
      }
    }
  }

  /** A file's first row; empty if it has none, or is not a result file at all. */
  public static Optional<Row> firstRow(Path file) {
    try (CsvFile csv = CsvFile.open(file)) {
      return Optional.ofNullable(csv.nextWhole(RowReader::isCutShort, warning -> {}))
          .map(new RowReader(csv.header())::read);
    } catch (IllegalArgumentException refusedWhenResumed) {
      return Optional.empty();
    }
  }

  /** Whether the header is whole. A run may have been killed within it. */
  private boolean startsWith(byte[] header, InputStream stored) throws IOException {
    byte[] start = stored.readNBytes(header.length);
    checkArgument(
        Arrays.equals(start, Arrays.copyOf(header, start.length)),
        "cannot resume %s: its columns are not this run's, which are %s; its rules, entrants, deals or recording differ, or an editor has saved it, or an older release wrote it%s",
        file.path,
        new String(header, UTF_8).strip(),
        WAY_TO_GO_ON);
    return start.length == header.length;
  }

  /** The next row of this run, had its game ended as the stored one did. */
  private byte[] asThisRunWrites(Scorecard card, CsvRow source) {
    Seating seating = plan.schedule.seatings(tally.deals(), plan.streams)[openDeal.size()];
    String recording = plan.recorded ? source.text("deal") + "," + source.text("moves") : null;
    RowBuffer row = new RowBuffer(128);
    plan.writer.append(
        row, tally.games() + openDeal.size(), tally.deals(), seating, card, recording);
    return row.toArray();
  }

  /** Names the first cell that is not as expected, and says what to do. */
  private String difference(CsvRow source, byte[] expected) throws IOException {
    CSVRecord cells =
        CSVParser.parse(new String(expected, UTF_8), CSVFormat.RFC4180).iterator().next();
    for (int n = 0; n < cells.size(); n++) {
      String column = plan.writer.columns.get(n);
      String inFile = source.untrimmed(column);
      String inRun = cells.get(n);
      if (inFile.equals(inRun)) {
        continue;
      }
      int side = Columns.VERSION.indexOf(column);
      if (side >= 0) {
        return (source.text(Columns.PLAYER.get(side)) + " has changed from version ")
            + (Text.quote(inFile) + " to " + Text.quote(inRun))
            + "\nA program's version covers each file that its command names, even one that it writes."
            + " Restore it, or play the new version under another name into a new file.";
      }
      return ("the file has " + inFile + " in the column " + column + ", but this run has " + inRun)
          + (Names.areSame(inFile, inRun) ? EDITED : "")
          + WAY_TO_GO_ON;
    }
    return "the row is not as a run writes it" + EDITED + WAY_TO_GO_ON;
  }

  private void endDeal() {
    Seating[] seatings = plan.schedule.seatings(tally.deals(), plan.streams);
    for (int n = 0; n < seatings.length; n++) {
      long game = tally.games();
      toReplay.put(game, openDeal.get(n));
      if (tally.deals() - DEALS_TO_REPLAY >= plan.schedule.dealsToSeatAll()) {
        toReplay.remove(game - (long) DEALS_TO_REPLAY * seatings.length);
      }
      streaks.count(game, seatings[n], openDeal.get(n));
      tally.addGame(seatings[n].entrants(), openDeal.get(n));
    }
    tally.endDeal();
    openDeal.clear();
  }

  /**
   * Plays the first deals again, which shows whether each program can still start. To check, it
   * plays the last ones too, and refuses if an entrant no longer plays them the same.
   */
  public void replay(Runner runner, int openingDeals, boolean check)
      throws IOException, InterruptedException {
    Batch.Wants games = new Batch.Wants(false, true, 1);
    int first = (int) Math.min(openingDeals, tally.deals());
    Batch opening = runner.playOpening(first, games);
    if (check) {
      compare(opening);
      long last = Math.max(first, tally.deals() - DEALS_TO_REPLAY);
      runner.play(last, tally.deals(), games, this::compare);
    }
  }

  private boolean compare(Batch replayed) {
    for (Batch.Game game : replayed.games()) {
      Scorecard stored = requireNonNull(toReplay.get(game.number()));
      Scorecard now = game.played().card();
      if (!stored.agreesWith(now) && !stored.isForfeitByChance() && !now.isForfeitByChance()) {
        throw new IllegalArgumentException(
            (file.path + " line " + (game.number() + 2) + ": cannot resume: the game no longer")
                + " plays the same, so an entrant has changed, or an older release gave it other seeds. If a bot never repeats its games, "
                + (Remedy.SKIP_REPLAY + "." + WAY_TO_GO_ON));
      }
    }
    return true;
  }
}
