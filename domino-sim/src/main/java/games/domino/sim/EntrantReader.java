package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import games.domino.sim.internal.bot.Bot;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
  /** What comes before the model of a {@code counter}, the model, and what follows it. */
  private static final Pattern COUNTER =
      Pattern.compile("(?is)(counter\\s*:(?:.*,)?\\s*against\\s*=)([^,]*)(.*)");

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
    return entrant(spec, false);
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
                : entrant(row.spec(), true);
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

  private Entrant entrant(String spec, boolean listed) {
    List<SpecParser.Part> parts = SpecParser.parse(spec);
    String name = parts.get(0).name();
    Entrant first = single(parts.get(0).bot(), listed);
    if (parts.size() == 1) {
      return named(first, name);
    }
    Entrant second = named(single(parts.get(1).bot(), listed), parts.get(1).name());
    // In NAME=A+B the name is the partnership's, unless B has one too.
    return second.isNamed
        ? Entrant.partners(named(first, name), second)
        : named(Entrant.partners(first, second), name);
  }

  private static Entrant named(Entrant entrant, @Nullable String name) {
    return name == null ? entrant : entrant.withName(name);
  }

  private Entrant single(SpecParser.BotSpec spec, boolean listed) {
    providers.checkUnambiguous(spec.text(), listed);
    try {
      return sound(spec, listed);
    } catch (IllegalArgumentException fault) {
      return broken(spec.text(), fault);
    }
  }

  private Entrant sound(SpecParser.BotSpec spec, boolean listed) {
    String subject = spec.subject();
    return switch (spec.kind()) {
      case PLAYER -> player(subject, listed);
      case PROGRAM -> program(subject, spec.options());
      case SOURCE ->
          Entrant.javaFile(
              Path.of(subject), providers, SpecParser.options(spec.options(), subject));
    };
  }

  private Entrant player(String spec, boolean listed) {
    Matcher counter = COUNTER.matcher(spec);
    if (!counter.matches() || Names.builtIn(counter.group(2)).isPresent()) {
      return Entrant.provided(spec, providers);
    }
    String model = counter.group(2).strip();
    providers.checkUnambiguous(model, listed);
    // The core knows only built-in models. With one of them in its place, it checks the rest.
    String samples = providers.parse(counter.replaceFirst("$1random$3")).options().get("samples");
    Bot bot = sound(SpecParser.BotSpec.of(model), listed).bot;
    return new Entrant(spec, bot.countered(Integer.parseInt(requireNonNull(samples))));
  }

  private static Entrant program(String command, String wishes) {
    Entrant program = Entrant.program(command);
    for (String wish : Splitter.on(',').omitEmptyStrings().trimResults().split(wishes)) {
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
    return new Entrant(
        name,
        (resources, log) -> {
          throw fault;
        });
  }
}
