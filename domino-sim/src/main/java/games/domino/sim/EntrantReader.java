package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import games.domino.core.player.PlayerSpec;
import games.domino.sim.internal.bot.Bot;
import games.domino.sim.internal.bot.CounterSpec;
import games.domino.sim.internal.bot.EntrantSpec;
import games.domino.sim.internal.bot.Providers;
import games.domino.sim.internal.bot.SpecParser;
import games.domino.sim.internal.text.EntrantList;
import games.domino.sim.internal.text.Names;
import games.domino.sim.internal.text.Text;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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

  /** Creates a reader that knows the players of the class path. */
  public EntrantReader() {
    this(List.of());
  }

  /**
   * Creates a reader that knows the players of some jars as well. None of their code runs in this
   * JVM yet.
   *
   * @param playersPath jars and class folders with providers, or with libraries for Java bots
   * @throws IllegalArgumentException if one of them does not exist
   */
  public EntrantReader(List<Path> playersPath) {
    Providers.checkExist(playersPath);
    providers = new Providers(playersPath);
  }

  /**
   * {@return the entrant that a spec stands for}
   *
   * @param spec paths in it start from the working folder
   * @throws IllegalArgumentException if it does not follow the grammar, its name is refused, or two
   *     providers have its player's name
   */
  public Entrant parse(String spec) {
    return entrant(SpecParser.parse(spec), false);
  }

  /**
   * {@return the entrants of a CSV file, in its order} It is read as tolerantly as a result file. A
   * tournament with any of them isolates its bots and lets broken ones forfeit, unless it is told
   * otherwise.
   *
   * @param file has the columns {@code name} and {@code spec}; a name may be left empty
   * @throws IllegalArgumentException naming the line, if it cannot be read or repeats a name
   */
  public List<Entrant> read(Path file) {
    List<Entrant> entrants = new ArrayList<>();
    Map<String, String> placesOfNames = new HashMap<>();
    for (EntrantList.Entry row : EntrantList.read(file)) {
      try {
        Entrant entrant =
            row.spec().isEmpty()
                ? broken("nothing", new IllegalArgumentException("the spec is empty"))
                : entrant(SpecParser.parse(row.spec()), true);
        entrant = row.name().isEmpty() ? entrant : entrant.withName(Names.fromCell(row.name()));
        if (entrant.isNamed) {
          String earlier = placesOfNames.putIfAbsent(Text.fold(entrant.name()), row.place());
          checkArgument(
              earlier == null,
              "%s is also the name in %s; change one",
              Text.quote(entrant.name()),
              earlier);
        }
        entrants.add(entrant.listed());
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(row.place() + ": " + e.getMessage(), e);
      }
    }
    return List.copyOf(entrants);
  }

  private Entrant entrant(EntrantSpec spec, boolean listed) {
    if (spec instanceof EntrantSpec.Named named) {
      return entrant(named.spec(), listed).withName(named.name());
    }
    if (spec instanceof EntrantSpec.Partners two) {
      return Entrant.partners(entrant(two.first(), listed), entrant(two.second(), listed));
    }
    providers.checkUnambiguous(spec.toString(), listed);
    try {
      if (spec instanceof EntrantSpec.Program program) {
        return program(program);
      }
      if (spec instanceof EntrantSpec.Source source) {
        Map<String, String> options = SpecParser.options(source.options(), source.file());
        return Entrant.javaFile(Path.of(source.file()), providers, options);
      }
      CounterSpec counter = CounterSpec.parse(spec.toString()).orElse(null);
      if (counter != null) {
        Entrant model = entrant(SpecParser.parse(counter.model()), listed);
        return new Entrant(spec.toString(), counter.against(model.bot));
      }
      PlayerSpec player = providers.parse(spec.toString());
      return new Entrant(player.toString(), providers.bot(player));
    } catch (IllegalArgumentException fault) {
      return broken(spec.toString(), fault);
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

  private static Entrant broken(String name, IllegalArgumentException fault) {
    return new Entrant(name, new Bot.Broken(fault));
  }
}
