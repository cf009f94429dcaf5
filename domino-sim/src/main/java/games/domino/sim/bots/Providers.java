package games.domino.sim.bots;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The players that can be entered by name: those on the class path, and those of some jars. */
public final class Providers {
  private final List<Path> paths;
  private final Map<Path, IllegalArgumentException> faults = new LinkedHashMap<>();
  private final List<JarProvider> added;
  private final List<PlayerProvider> all;

  /** A jar or class folder that cannot be loaded is left out, until {@link #checkPaths}. */
  public Providers(List<Path> paths) {
    this.paths = List.copyOf(paths);
    List<PlayerProvider> known = Players.providers(Player.class.getClassLoader());
    added = paths.isEmpty() ? List.of() : JarProvider.findAll(paths, known, faults::put);
    all = ImmutableList.<PlayerProvider>builder().addAll(known).addAll(added).build();
  }

  public List<PlayerProvider> all() {
    return all;
  }

  /** The paths that could be loaded. */
  public List<Path> libraries() {
    return paths.stream().filter(path -> !faults.containsKey(path)).toList();
  }

  /** Refuses the first path that could not be loaded. */
  public void checkPaths() {
    if (!faults.isEmpty()) {
      throw faults.values().iterator().next();
    }
  }

  /** Refuses paths that offer no provider. */
  public void checkAnyAdded() {
    if (addsNone()) {
      throw new IllegalArgumentException(noneAdded());
    }
  }

  /** Whether a spec starts with the name of a provider. */
  boolean has(String spec) {
    return !named(spec).isEmpty();
  }

  /** Whether that provider makes a player with the spec's options. */
  boolean accepts(String spec) {
    try {
      return PlayerSpec.parse(spec, all) != null;
    } catch (RuntimeException | LinkageError refused) {
      return false;
    }
  }

  /**
   * The spec with its name and keys checked. No player is made, so none of a player's code runs.
   *
   * @throws IllegalArgumentException if the name or a key is unknown
   */
  public String spelling(String spec) {
    try {
      return PlayerSpec.parse(spec, all.stream().map(Unmade::new).toList()).toString();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(e.getMessage() + hint(spec), e);
    } catch (RuntimeException | Error thrown) {
      throw Faults.refusal("cannot make " + spec, thrown);
    }
  }

  /** The bot of a spec that has a {@link #spelling}. */
  public Bot bot(String spec) {
    if (named(spec).get(0) instanceof JarProvider jar) {
      return jar.bot(spec);
    }
    try {
      return JavaBot.of(PlayerSpec.parse(spec, all));
    } catch (IllegalArgumentException refused) {
      throw refused;
    } catch (RuntimeException | Error thrown) {
      throw Faults.refusal("cannot make " + spec, thrown);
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
    List<String> jars = new ArrayList<>();
    for (PlayerProvider provider : named(spec)) {
      if (provider instanceof JarProvider jar) {
        jars.add(jar.path().toString());
      }
    }
    if (has(spec)) {
      return jars.size() > 1 ? "\nThey are in " + String.join(" and ", jars) + "." : "";
    }
    return faults.isEmpty() && addsNone()
        ? "\n" + noneAdded()
        : faults.values().stream().map(e -> "\n" + e.getMessage()).collect(Collectors.joining());
  }

  private boolean addsNone() {
    return !paths.isEmpty() && added.isEmpty();
  }

  private String noneAdded() {
    return ("no players in " + paths + "; expected a provider's class name in META-INF/services/")
        + PlayerProvider.class.getName();
  }

  private record Unmade(PlayerProvider provider) implements PlayerProvider {
    @Override
    public String name() {
      return provider.name();
    }

    @Override
    public Map<String, String> options() {
      return provider.options();
    }

    @Override
    public Player create(Map<String, String> options) {
      return Players.random();
    }
  }
}
