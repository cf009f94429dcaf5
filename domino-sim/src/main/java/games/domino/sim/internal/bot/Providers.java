package games.domino.sim.internal.bot;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import games.domino.sim.internal.bot.jvm.BotExceptions;
import games.domino.sim.internal.bot.jvm.JarProvider;
import games.domino.sim.internal.bot.jvm.JavaCode;
import games.domino.sim.internal.text.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** The players that can be entered by name: those on the class path, and those of some jars. */
public final class Providers {
  private final List<Path> paths;
  private final List<Path> readable = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private final List<PlayerProvider> all =
      new ArrayList<>(LearnedProvider.among(Players.providers(Player.class.getClassLoader())));

  /** A jar or class folder that cannot be loaded is left out, until {@link #checkPaths}. */
  public Providers(List<Path> paths) {
    this.paths = List.copyOf(paths);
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
        JarProvider.listIn(startingWith(jar, readable)).stream()
            .filter(this::isNew)
            .forEach(all::add);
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

  /** A jar may be named twice, or also be on the class path or in another's manifest. */
  private boolean isNew(JarProvider provider) {
    return !all.contains(provider)
        && all.stream().noneMatch(known -> known.getClass().getName().equals(provider.className()));
  }

  private static List<Path> startingWith(Path home, List<Path> libraries) {
    return Stream.concat(Stream.of(home), libraries.stream()).distinct().toList();
  }

  public List<PlayerProvider> all() {
    return all;
  }

  /** Refuses paths that could not be loaded, or that offer no provider. */
  public void checkPaths() {
    String trouble = trouble();
    checkArgument(trouble.isEmpty(), "%s", trouble.strip());
  }

  /** One that is missing could cost a bot its games, so it stops a run that broken bots stop. */
  List<Path> libraries(BotResources resources) {
    if (!faults.isEmpty() && !resources.settings().brokenForfeits()) {
      checkPaths();
    }
    return readable;
  }

  /**
   * The spec with its name and keys checked. None of a jar's code runs.
   *
   * @throws IllegalArgumentException if the name or a key is unknown
   */
  public PlayerSpec parse(String spec) {
    try {
      // Of several, the first is one that no jar has brought.
      List<PlayerProvider> named = named(spec);
      return PlayerSpec.parse(spec, named.isEmpty() ? all : named.subList(0, 1));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(e.getMessage() + hint(spec), e);
    } catch (RuntimeException | Error thrown) {
      throw BotExceptions.refusal("cannot make " + spec, thrown);
    }
  }

  public Bot bot(PlayerSpec spec) {
    if (!(spec.provider() instanceof JarProvider jar)) {
      return CallersBot.of(spec);
    }
    return new JavaBot(
        resources -> {
          List<Path> classPath = startingWith(jar.home(), libraries(resources));
          return new JavaCode(
              spec.toString(),
              jar.className(),
              true,
              spec.options(),
              classPath,
              List.of(jar.home()),
              0);
        });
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

  private String hint(String spec) {
    if (new File(spec).isFile()) {
      return "\nEnter a program as \"exec:COMMAND\", as in \"exec:python3 bot.py\".";
    }
    return named(spec).isEmpty() ? trouble() : "";
  }

  /** Lines that each start with a line end. */
  private String trouble() {
    if (faults.isEmpty()
        && !paths.isEmpty()
        && !Iterables.any(all, JarProvider.class::isInstance)) {
      return ("\nno players in " + paths + "; expected a provider's class name in ")
          + ("META-INF/services/" + PlayerProvider.class.getName());
    }
    return faults.stream().map(fault -> "\n" + fault).collect(joining());
  }
}
