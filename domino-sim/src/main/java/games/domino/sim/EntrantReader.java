package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import games.domino.sim.bots.Bot;
import games.domino.sim.bots.EntrantSpec;
import games.domino.sim.bots.Providers;
import games.domino.sim.bots.SourcePlayer;
import games.domino.sim.bots.SpecParser;
import games.domino.sim.csv.CsvRow;
import games.domino.sim.csv.CsvTable;
import games.domino.sim.csv.Text;
import games.domino.sim.results.Names;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes entrants of the specs that the command line takes, such as {@code doubles=MyBot.java:n=3},
 * {@code exec:python3 bot.py} or {@code tracker+heaviest}. A bot is compiled and loaded when it
 * enters a run, so that {@link Tournament.Builder#onBroken} decides what becomes of one that is
 * missing, misspelled or broken, and {@link Tournament.Builder#isolate} where its code runs.
 *
 * @since 0.2.0
 */
public final class EntrantReader {
  private final Providers providers;
  private final SpecParser parser;

  /** Creates a reader that knows the players of the class path. */
  public EntrantReader() {
    this(List.of());
  }

  /**
   * Creates a reader that knows the players of some jars as well.
   *
   * @param playersPath jars and class folders with providers, or with libraries for Java bots
   * @throws IllegalArgumentException if one of them does not exist
   */
  public EntrantReader(List<Path> playersPath) {
    for (Path path : playersPath) {
      checkArgument(Files.exists(path), "cannot read %s as a jar: there is no such file", path);
    }
    providers = new Providers(playersPath);
    parser = new SpecParser(providers);
  }

  /**
   * {@return the entrant that a spec stands for}
   *
   * @param spec paths in it start from the working folder
   * @throws IllegalArgumentException if its name is not acceptable, or it has over two partners
   */
  public Entrant parse(String spec) {
    return entrant(parser.parse(spec), null);
  }

  /**
   * {@return the entrants of a CSV file, in its order} It is read as tolerantly as a result file.
   *
   * @param file has the columns {@code name} and {@code spec}; a name may be left empty
   * @throws IllegalArgumentException naming the line, if it cannot be read or repeats a name
   */
  public List<Entrant> read(Path file) {
    List<Entrant> entrants = new ArrayList<>();
    Map<String, String> placesOfNames = new HashMap<>();
    try (CsvTable table = CsvTable.open(file, "spec")) {
      for (CsvRow row = table.next(); row != null; row = table.next()) {
        Entrant entrant = entrant(row);
        if (entrant.renamed) {
          String earlier = placesOfNames.putIfAbsent(Text.fold(entrant.name()), row.place());
          if (earlier != null) {
            throw row.error(
                Text.quote(entrant.name()) + " is also the name in " + earlier + "; change one");
          }
        }
        entrants.add(entrant);
      }
    }
    checkArgument(!entrants.isEmpty(), "%s has no entrants below its header", file);
    return List.copyOf(entrants);
  }

  private Entrant entrant(CsvRow row) {
    row.header().require(List.of("name", "spec"));
    String spec = row.text("spec");
    // Na is somebody's name, and NA is what R writes in an empty cell.
    String name =
        row.textOrEmpty("name").equals("NA") ? "" : Names.fromCell(row.textOrEmpty("name"));
    try {
      Entrant entrant =
          row.lacks("spec")
              ? broken("", new IllegalArgumentException("the spec is empty"), row)
              : entrant(parser.parse(spec), row);
      return name.isEmpty() ? entrant : entrant.withName(name);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(row.place() + ": " + e.getMessage(), e);
    }
  }

  private Entrant entrant(EntrantSpec spec, @Nullable CsvRow row) {
    if (spec instanceof EntrantSpec.Named named) {
      return entrant(named.spec(), row).withName(named.name());
    }
    if (spec instanceof EntrantSpec.Partners two) {
      return Entrant.partners(entrant(two.first(), row), entrant(two.second(), row));
    }
    try {
      if (spec instanceof EntrantSpec.Program program) {
        return program(program);
      }
      if (spec instanceof EntrantSpec.Source source) {
        Path file = Path.of(source.file());
        Map<String, String> options = source.optionsByKey();
        return deferred(
            Entrant.nameOf(file, options),
            () -> SourcePlayer.compile(file, providers.libraries(), options),
            row);
      }
      String spelling = providers.spelling(spec.toString());
      return deferred(spelling, () -> providers.bot(spelling), row);
    } catch (IllegalArgumentException fault) {
      return broken(spec.toString(), fault, row);
    }
  }

  private static Entrant program(EntrantSpec.Program spec) {
    Entrant program = Entrant.program(spec.command());
    for (String wish : Splitter.on(',').omitEmptyStrings().trimResults().split(spec.wishes())) {
      String key = Ascii.toLowerCase(wish);
      if (key.equals("skip-forced")) {
        program = program.skippingForcedMoves();
      } else if (key.equals("results")) {
        program = program.withResults();
      } else {
        checkArgument(
            key.matches("exit-wait=\\d{1,5}(\\.\\d{1,3})?"),
            "a program can ask for skip-forced, results or exit-wait=SECONDS, not %s",
            Text.quote(wish));
        BigDecimal seconds = new BigDecimal(key.substring(key.indexOf('=') + 1));
        program = program.withExitWait(Duration.ofMillis(seconds.movePointRight(3).longValue()));
      }
    }
    return program;
  }

  private Entrant broken(String spec, IllegalArgumentException fault, @Nullable CsvRow row) {
    return deferred(
        Names.tidy(spec).isEmpty() ? "nothing" : spec,
        () -> {
          throw fault;
        },
        row);
  }

  private Entrant deferred(String name, Supplier<Bot> making, @Nullable CsvRow row) {
    Supplier<Bot> made = Suppliers.memoize(making::get);
    return new Entrant(
        name,
        conditions -> {
          // The cause of a forfeit is the same wherever the spec was written.
          if (conditions.settings().brokenForfeits()) {
            return made.get().enter(conditions);
          }
          providers.checkPaths();
          try {
            return made.get().enter(conditions);
          } catch (IllegalArgumentException e) {
            throw row == null
                ? e
                : new IllegalArgumentException(
                    (row.place() + ": " + e.getMessage())
                        + "\nTo go on all the same, pass --on-broken forfeit.",
                    e);
          }
        });
  }
}
