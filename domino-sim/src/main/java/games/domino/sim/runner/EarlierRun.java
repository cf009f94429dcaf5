package games.domino.sim.runner;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.EvictingQueue;
import com.google.common.io.ByteStreams;
import games.domino.sim.bots.ForfeitStreaks;
import games.domino.sim.csv.CsvRow;
import games.domino.sim.csv.CsvTable;
import games.domino.sim.results.Bytes;
import games.domino.sim.results.Columns;
import games.domino.sim.results.Names;
import games.domino.sim.results.Recording;
import games.domino.sim.results.ResultFile;
import games.domino.sim.results.Row;
import games.domino.sim.results.RowReader;
import games.domino.sim.results.RowWriter;
import games.domino.sim.results.Scorecard;
import games.domino.sim.results.Seating;
import games.domino.sim.results.StoredRows;
import games.domino.sim.stats.Tally;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.function.BiConsumer;

/**
 * The whole deals that an earlier run left in a file. Every row must be, byte for byte, one that
 * this plan could have written in that place; otherwise it refuses, and changes nothing.
 */
public final class EarlierRun {
  private static final int DEALS_TO_REPLAY = 10;

  private final ResultFile file;
  private final Plan plan;
  private final ForfeitStreaks streaks;
  private final RowWriter writer;
  private final List<String> namesAsRead;
  private final List<String> membersAsRead;
  private final Tally tally;
  private final List<Scorecard> openDeal = new ArrayList<>();

  /** Where the last deals start. Their rows stay in the file, since they can be very many. */
  private final Queue<Long> lastDeals = EvictingQueue.create(DEALS_TO_REPLAY);

  /** Reads the file, counts those deals in the streaks too, and tells the file to keep them. */
  public EarlierRun(ResultFile file, Plan plan, ForfeitStreaks streaks) throws IOException {
    this.file = file;
    this.plan = plan;
    this.streaks = streaks;
    writer = plan.newWriter();
    namesAsRead = plan.names().stream().map(Names::asRead).toList();
    membersAsRead = plan.schedule().lineup().members().stream().map(Names::asRead).toList();
    tally = new Tally(plan.rules(), plan.names().size());
    if (!hasRows(file)) {
      return;
    }
    StoredRows stored = new StoredRows(file, file.header().length);
    long dealStart = stored.position();
    try (CsvTable table = wholeLines(file)) {
      RowReader reader = new RowReader(table.header());
      for (CsvRow source = table.next(); source != null; source = table.next()) {
        add(reader.read(source), source, stored);
        if (openDeal.isEmpty()) {
          lastDeals.add(dealStart);
          dealStart = stored.position();
          file.keep(dealStart);
        }
      }
    }
    openDeal.clear();
  }

  /** The seed in the file's first row, if it has one. */
  public static OptionalLong seedOf(ResultFile file) throws IOException {
    if (!hasRows(file)) {
      return OptionalLong.empty();
    }
    try (CsvTable table = wholeLines(file)) {
      CsvRow first = table.next();
      return first == null
          ? OptionalLong.empty()
          : OptionalLong.of(new RowReader(table.header()).read(first).seed());
    }
  }

  private static boolean hasRows(ResultFile file) throws IOException {
    long wholeLines = file.wholeLinesLength();
    byte[] header = file.header();
    byte[] start = file.readFrom(0).readNBytes(header.length);
    checkArgument(
        Arrays.equals(start, Arrays.copyOf(header, start.length)),
        "cannot resume %s: its columns are not this run's, which are %s; check --rules, --record, --deals, --gauntlet, --league, the entrants, and that no editor has saved the file",
        file.path(),
        new String(header, UTF_8).strip());
    return wholeLines > header.length;
  }

  private static CsvTable wholeLines(ResultFile file) throws IOException {
    return CsvTable.read(
        file.path().toString(), ByteStreams.limit(file.readFrom(0), file.wholeLinesLength()));
  }

  private void add(Row row, CsvRow source, StoredRows stored) throws IOException {
    long game = tally.games() + openDeal.size();
    Seating seating = plan.schedule().seating(tally.deals(), openDeal.size());
    expect(source, "the rules", row.rules().toString(), plan.rules().toString());
    expect(source, "the seed", row.seed(), plan.seed());
    expect(source, "the game number", row.game(), game);
    expect(
        source,
        "the players",
        row.players(),
        Arrays.stream(seating.entrants()).mapToObj(namesAsRead::get).toList());
    expect(source, "the deal_id", row.dealId(), tally.deals());
    expect(source, "the deal_set", row.dealSet(), plan.shape().dealSet());
    if (plan.shape().rotated()) {
      expect(
          source,
          "the seats",
          Columns.SEAT.stream().map(seat -> Names.fromCell(source.text(seat))).toList(),
          Arrays.stream(seating.members()).mapToObj(membersAsRead::get).toList());
    }
    long stream = plan.schedule().stream(tally.deals(), openDeal.size());
    if (row.stream() != stream) {
      throw source.error(
          "cannot resume: the game has other streams than in this run; check --league and the entrants");
    }

    Bytes bytes = new Bytes(128);
    Recording recording =
        plan.shape().recorded() ? new Recording(source.text("deal"), source.text("moves")) : null;
    writer.append(bytes, game, tally.deals(), stream, seating, row.card(), recording);
    stored.compare(
        bytes,
        (inFile, written) -> {
          throw source.error(
              "cannot resume: the row is not as a run writes it; has an editor saved the file?");
        });
    openDeal.add(row.card());
    if (openDeal.size() == plan.schedule().gamesPerDeal()) {
      for (int n = 0; n < openDeal.size(); n++) {
        int[] entrants = plan.schedule().seating(tally.deals(), n).entrants();
        streaks.count(tally.games(), entrants, openDeal.get(n));
        tally.addGame(entrants, openDeal.get(n));
      }
      tally.endDeal();
      openDeal.clear();
    }
  }

  private static void expect(CsvRow source, String what, Object inFile, Object inRun) {
    if (!inFile.equals(inRun)) {
      throw source.error(
          "cannot resume: the file has " + what + " " + inFile + ", but this run has " + inRun);
    }
  }

  public Tally tally() {
    return tally;
  }

  /** Plays the last deals again, and refuses if an entrant no longer plays them the same. */
  public void checkReplay(Runner runner) throws IOException, InterruptedException {
    long firstDeal = tally.deals() - lastDeals.size();
    long firstLine = 2 + firstDeal * plan.schedule().gamesPerDeal();
    StoredRows stored = new StoredRows(file, lastDeals.element());
    BiConsumer<byte[], byte[]> refuseUnlessByChance =
        (inFile, replayed) ->
            checkArgument(
                isForfeitByChance(inFile) || isForfeitByChance(replayed),
                "%s line %s: cannot resume: the game no longer plays the same, so an entrant has changed."
                    + "\nStart a new file, or pass --no-replay-check if a bot does not repeat its games.",
                file.path(),
                firstLine + stored.count());
    runner.play(
        firstDeal,
        tally.deals(),
        new Batch.Wants(true, false, Integer.MAX_VALUE),
        batch -> {
          stored.compare(batch.rows(), refuseUnlessByChance);
          return true;
        });
  }

  private boolean isForfeitByChance(byte[] row) {
    var underHeader =
        new SequenceInputStream(
            new ByteArrayInputStream(file.header()), new ByteArrayInputStream(row));
    try (CsvTable table = CsvTable.read(file.path().toString(), underHeader)) {
      return new RowReader(table.header())
          .read(requireNonNull(table.next()))
          .card()
          .isForfeitByChance();
    }
  }
}
