package games.domino.sim.internal.bot;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import games.domino.core.Rules;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import games.domino.sim.internal.bot.jvm.BotExceptions;
import games.domino.sim.internal.bot.jvm.JarProvider;
import games.domino.sim.internal.bot.jvm.SourceCompiler;
import games.domino.sim.internal.text.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** The players that can be entered by name: those on the class path, and those of some jars. */
public final class Providers {
  private final List<Path> readable = new ArrayList<>();
  private final List<PlayerProvider> all = new ArrayList<>(Players.providers());

  /** Why some paths could not be loaded. */
  private final List<String> faults = new ArrayList<>();

  /** A jar or class folder that cannot be loaded is left out, until {@link #checkPaths}. */
  public Providers(List<Path> paths) {
    checkExist(paths);
    all.replaceAll(
        each ->
            isBuiltIn(each) && each.name().equals("learned")
                ? new LearnedProvider(each.name(), each.description())
                : each);
    for (Path path : paths) {
      try {
        if (!Files.isDirectory(path)) {
          new JarFile(path.toFile()).close();
        }
        readable.add(path.toRealPath());
      } catch (IOException e) {
        faults.add("cannot read " + path + " as a jar: " + Text.reason(e));
      }
    }
    for (Path jar : readable) {
      try {
        JarProvider.listIn(startingWith(jar)).stream().filter(this::isNew).forEach(all::add);
      } catch (IllegalArgumentException e) {
        faults.add("cannot load the players in " + jar + ": " + e.getMessage());
      }
    }
  }

  /** A path that is missing is a slip in the command, and no broken bot. */
  public static void checkExist(List<Path> paths) {
    for (Path path : paths) {
      checkArgument(Files.exists(path), "cannot read %s as a jar: there is no such file", path);
    }
  }

  private static boolean isBuiltIn(PlayerProvider provider) {
    return provider instanceof LearnedProvider || Players.builtIn().contains(provider);
  }

  /** A jar may be named twice, or also be on the class path or in another's manifest. */
  private boolean isNew(JarProvider provider) {
    return !all.contains(provider)
        && all.stream().noneMatch(known -> known.getClass().getName().equals(provider.className()));
  }

  private List<Path> startingWith(Path home) {
    return Stream.concat(Stream.of(home), readable.stream()).distinct().toList();
  }

  public List<PlayerProvider> all() {
    return all;
  }

  /** Refuses paths that could not be loaded, or that offer no provider. */
  public void checkPaths() {
    checkArgument(trouble().isEmpty(), "%s", trouble().strip());
  }

  /** One that is missing could cost a bot its games, so it stops a run that broken bots stop. */
  private void checkLibraries(BotResources resources) {
    if (!faults.isEmpty() && !resources.settings.brokenForfeits()) {
      checkPaths();
    }
  }

  /**
   * The spec with its name and keys checked. None of a jar's code runs.
   *
   * @throws IllegalArgumentException if the name or a key is unknown
   */
  public PlayerSpec parse(String spec) {
    // Of several, the first is one that no jar has brought.
    List<PlayerProvider> named = named(spec);
    try {
      return PlayerSpec.parse(spec, named.isEmpty() ? all : named.subList(0, 1));
    } catch (IllegalArgumentException e) {
      String hint =
          new File(spec).isFile()
              ? "\nEnter a program as \"exec:COMMAND\", as in \"exec:python3 bot.py\"."
              : named.isEmpty() ? trouble() : "";
      throw new IllegalArgumentException(e.getMessage() + hint, e);
    } catch (RuntimeException | Error thrown) {
      throw BotExceptions.refusal("cannot make " + spec, thrown);
    }
  }

  public Bot bot(PlayerSpec spec) {
    if (spec.provider() instanceof JarProvider jar) {
      return new JavaBot(
          resources -> {
            checkLibraries(resources);
            return jar.code(spec, startingWith(jar.home()));
          });
    }
    return isBuiltIn(spec.provider()) ? BuiltInBot.of(spec) : new CallersBot(spec);
  }

  /** The bot in a source file, which may use these paths as libraries. */
  public Bot bot(Path source, Map<String, String> options) {
    return new JavaBot(
        resources -> {
          checkLibraries(resources);
          return SourceCompiler.compile(source, options, readable, resources.newFolder());
        });
  }

  /**
   * The players of a spec, for games outside any run: at the terminal, and in the Python package.
   *
   * @param notes takes words that follow the player's name
   * @throws IllegalArgumentException if it cannot play under these rules
   */
  public Supplier<Player> load(String spec, Rules rules, Consumer<String> notes) {
    checkUnambiguous(spec, false);
    PlayerSpec player = parse(spec);
    if (player.provider() instanceof JarProvider jar) {
      return jar.code(player, startingWith(jar.home())).load(notes);
    }
    if (bot(player) instanceof BuiltInBot builtIn) {
      builtIn.check(rules, notes);
      return builtIn::player;
    }
    return player;
  }

  /**
   * Refuses a name that several providers have, since any choice could be the wrong bot. In a list
   * of entrants, no jar can take the name of a player that was there before it.
   */
  public void checkUnambiguous(String spec, boolean listed) {
    List<PlayerProvider> named = named(spec);
    if (named.size() > 1 && (!listed || named.get(0) instanceof JarProvider)) {
      throw new IllegalArgumentException(
          (named.size() + " providers are named " + Text.quote(named.get(0).name()) + ", in ")
              + named.stream()
                  .map(each -> each instanceof JarProvider jar ? jar.home().toString() : "Domino")
                  .collect(joining(" and ", "", "; rename or remove all but one")));
    }
  }

  private List<PlayerProvider> named(String spec) {
    String name = spec.split(":", 2)[0].strip();
    return all.stream().filter(each -> Ascii.equalsIgnoreCase(each.name(), name)).toList();
  }

  /** Lines that each start with a line end. */
  private String trouble() {
    boolean offersNone = !readable.isEmpty() && !Iterables.any(all, JarProvider.class::isInstance);
    return faults.isEmpty() && offersNone
        ? ("\nno players in " + readable + "; expected a provider's class name in ")
            + ("META-INF/services/" + PlayerProvider.class.getName())
        : faults.stream().map(fault -> "\n" + fault).collect(joining());
  }
}
