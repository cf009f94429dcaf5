package games.domino.sim.bots;

import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import java.net.URL;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** A provider that a jar or class folder offers. It sees that jar's classes before any other's. */
public final class JarProvider implements PlayerProvider {
  private final Path path;
  private final URL home;
  private final BotCode code;
  private final PlayerProvider original;
  private final String name;

  private JarProvider(Path path, URL home, BotCode code, PlayerProvider original) {
    this.path = path;
    this.home = home;
    this.code = code;
    this.original = original;
    name = original.name();
  }

  /**
   * The providers of some jars and folders, each of which has the others for libraries.
   *
   * @param known providers from the class path, which are left out
   * @param faults told of each path that cannot be read or loaded, which is left out too
   */
  public static List<JarProvider> findAll(
      List<Path> paths,
      List<PlayerProvider> known,
      BiConsumer<Path, IllegalArgumentException> faults) {
    Map<Path, URL> homes = new LinkedHashMap<>();
    for (Path path : paths) {
      try {
        URL home = BotCode.locate(path);
        if (!homes.containsValue(home)) {
          homes.put(path, home);
        }
      } catch (IllegalArgumentException unreadable) {
        faults.accept(path, unreadable);
      }
    }
    List<JarProvider> found = new ArrayList<>();
    homes.forEach(
        (path, home) -> {
          BotCode code = BotCode.ofJar(home, List.copyOf(homes.values()));
          try {
            for (PlayerProvider provider : Players.providers(code.original())) {
              if (known.stream().noneMatch(other -> other.getClass() == provider.getClass())) {
                found.add(new JarProvider(path, home, code, provider));
              }
            }
          } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
            String cause = e.getCause() == null ? "" : " (" + e.getCause() + ")";
            faults.accept(
                path,
                new IllegalArgumentException(
                    "cannot load the players in " + path + ": " + e.getMessage() + cause, e));
          }
        });
    return found.stream().filter(each -> found.stream().noneMatch(each::isBorrowedFrom)).toList();
  }

  /** A manifest's Class-Path can bring in a jar that is also named by itself. */
  private boolean isBorrowedFrom(JarProvider other) {
    CodeSource source = original.getClass().getProtectionDomain().getCodeSource();
    return !other.path.equals(path)
        && other.original.getClass().getName().equals(original.getClass().getName())
        && source != null
        && other.home.sameFile(source.getLocation());
  }

  public Path path() {
    return path;
  }

  /** The entrant for a spec that names this provider. It makes no player yet. */
  public Bot bot(String spec) {
    return new CopiedBot(code, new Maker(original.getClass().getName(), spec));
  }

  private record Maker(String providerClass, String spec) implements PlayerMaker {
    @Override
    public Supplier<Player> load(ClassLoader copy) {
      try {
        PlayerProvider provider =
            Class.forName(providerClass, true, copy)
                .asSubclass(PlayerProvider.class)
                .getConstructor()
                .newInstance();
        return PlayerSpec.parse(spec, List.of(provider));
      } catch (IllegalArgumentException refused) {
        throw refused;
      } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
        throw Faults.refusal("cannot make " + spec, thrown);
      }
    }
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String description() {
    return original.description();
  }

  @Override
  public Map<String, String> options() {
    return original.options();
  }

  @Override
  public Player create(Map<String, String> options) {
    return original.create(options);
  }
}
