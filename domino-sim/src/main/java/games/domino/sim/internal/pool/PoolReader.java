package games.domino.sim.internal.pool;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.AbstractIterator;
import games.domino.sim.internal.resultfile.Columns;
import games.domino.sim.internal.resultfile.Row;
import games.domino.sim.internal.resultfile.RowReader;
import games.domino.sim.internal.schedule.Lineup;
import games.domino.sim.internal.text.CsvFile;
import games.domino.sim.internal.text.CsvRow;
import games.domino.sim.internal.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns the rows of many files into games, and refuses a row that does not go with the others. */
final class PoolReader {
  /** A name or a version, and the place that first had it. */
  private record Seen(String text, String place) {}

  private final List<Seen> entrants = new ArrayList<>();
  private final Map<Integer, Seen> versions = new HashMap<>();
  private final Map<String, Integer> numbers = new HashMap<>();

  /** Lists of 0.2.0 could hold a deal twice. */
  private final Map<String, Long> fixedDeals = new HashMap<>();

  private @Nullable PooledGame first;

  /** One file's games. */
  Iterator<PooledGame> games(CsvFile csv, Consumer<String> warnings) {
    RowReader rows = new RowReader(csv.header());
    return new AbstractIterator<>() {
      @Override
      protected @Nullable PooledGame computeNext() {
        CsvRow source = csv.nextWhole(RowReader::isCutShort, warnings);
        return source == null ? endOfData() : admit(rows.read(source), source, csv.name());
      }
    };
  }

  private PooledGame admit(Row row, CsvRow source, String file) {
    int[] seated = new int[row.players().size()];
    Arrays.setAll(seated, side -> number(row.players().get(side), source));
    PooledGame game = new PooledGame(row, seated, deal(row, source), file, source.line());
    if (Long.bitCount(game.table()) < seated.length) {
      throw source.error(
          "an entrant of " + row.players() + " is on two sides; a second one is written NAME#2");
    }
    if (first == null) {
      first = game;
    }
    checkGoesWith(first, row, source);
    for (int side = 0; side < row.versions().size(); side++) {
      checkVersion(seated[side], row.versions().get(side), source);
    }
    return game;
  }

  private long deal(Row row, CsvRow source) {
    if (row.dealSet().isEmpty() || source.lacks("deal")) {
      return row.dealId();
    }
    String firstRound = source.text("deal").split(";", 2)[0].strip();
    return fixedDeals.computeIfAbsent(firstRound, unseen -> row.dealId());
  }

  private int number(String name, CsvRow source) {
    int number = numbers.computeIfAbsent(Text.fold(name), folded -> entrants.size());
    if (number == Lineup.MAX_ENTRANTS) {
      throw source.error("there are more entrants than the limit of " + Lineup.MAX_ENTRANTS);
    }
    if (number == entrants.size()) {
      entrants.add(new Seen(name, source.place()));
    }
    return number;
  }

  private static void checkGoesWith(PooledGame first, Row row, CsvRow source) {
    if (!first.row().rules().equals(row.rules())) {
      throw source.error(
          "rules",
          ("it says " + row.rules() + ", but " + first.place() + " says " + first.row().rules())
              + "; only games under the same rules can be pooled");
    }
    if (!first.row().dealSet().equals(row.dealSet())) {
      throw source.error(
          Columns.DEAL_SET,
          ("it differs from " + first.place() + "; games on a list of deals pool only with games")
              + " on the same list, since a deal could otherwise count twice");
    }
  }

  /** A version that begins another is that one: left out, or cut short with its row. */
  private void checkVersion(int entrant, String version, CsvRow source) {
    Seen known = versions.get(entrant);
    if (known == null || (version.startsWith(known.text) && !version.equals(known.text))) {
      versions.put(entrant, new Seen(version, source.place()));
    } else if (!known.text.startsWith(version)) {
      throw source.error(
          (Text.quote(entrants.get(entrant).text) + " has the version " + Text.quote(version))
              + (" here, but " + Text.quote(known.text) + " at " + known.place)
              + "; a bot that has changed needs another name");
    }
  }

  /** Refuses files without games, and an entrant that is not among those counted. */
  void checkAllPlay(List<Integer> counted, String where) {
    checkArgument(first != null, "there are no games in %s", where);
    checkArgument(
        !counted.isEmpty(),
        "no deal in %s has all its games, so there is nothing to report",
        where);
    for (int number = 0; number < entrants.size(); number++) {
      checkArgument(
          counted.contains(number),
          "%s: %s plays in no deal that has all its games; is a name or a number mistyped?",
          entrants.get(number).place,
          Text.quote(entrants.get(number).text));
    }
  }
}
