package games.domino.sim.internal.bot.jvm;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import games.domino.sim.internal.bot.process.ProcessTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * What a jar or class folder says of one of its providers. Another JVM asks it, so that none of a
 * jar's code runs in this one before a run has decided that it may.
 *
 * @param home the jar or folder that holds its class
 */
public record JarProvider(
    String name, String description, Map<String, String> options, String className, Path home)
    implements PlayerProvider {
  private static final Duration TIME_TO_LIST = Duration.ofSeconds(20);
  private static final int HEAP_MEGABYTES = 256;

  /** The other JVM writes its {@link Listing} to the file {@code answer}. */
  record Job(List<Path> classPath, Path answer) {}

  record Listing(List<JarProvider> providers, @Nullable String fault) {}

  /** A stand-in, which lets a spec's name and keys be checked. */
  @Override
  public Player create(Map<String, String> given) {
    return Players.random();
  }

  /** The code of a spec that names this provider. */
  public JavaCode code(PlayerSpec spec, List<Path> classPath) {
    return new JavaCode(
        spec.toString(), className, true, spec.options(), classPath, List.of(home), 0);
  }

  /**
   * The providers of the first jar or folder of a class path.
   *
   * @throws IllegalArgumentException with the reason, if they cannot be made
   */
  public static List<JarProvider> listIn(List<Path> classPath) {
    try (BotLoader resources = new BotLoader(classPath, false, warning -> {})) {
      return resources.getResources(BotLoader.SERVICES).hasMoreElements()
          ? askAnotherJvm(classPath)
          : List.of();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<JarProvider> askAnotherJvm(List<Path> classPath) throws IOException {
    Path answer = Files.createTempFile("domino-", ".json");
    try {
      List<String> command =
          JavaCommand.of(JarProvider.class, HEAP_MEGABYTES, new Job(classPath, answer));
      ProcessTree tree = new ProcessTree(command, JavaCommand.OPTION_VARIABLES, Redirect.DISCARD);
      checkArgument(
          tree.end(TIME_TO_LIST), "they took over %s s to load", TIME_TO_LIST.toSeconds());
      Listing said = JavaCommand.GSON.fromJson(Files.readString(answer), Listing.class);
      checkArgument(said != null, "one of them called System.exit, or crashed its JVM");
      checkArgument(said.fault == null, "%s", said.fault);
      return said.providers;
    } finally {
      Files.deleteIfExists(answer);
    }
  }

  public static void main(String[] args) throws IOException {
    Job job = JavaCommand.job(args, Job.class);
    Listing listing;
    try {
      var found =
          ServiceLoader.load(
              PlayerProvider.class, new BotLoader(job.classPath, false, warning -> {}));
      listing = new Listing(found.stream().map(each -> describe(each.get())).toList(), null);
    } catch (RuntimeException | Error e) {
      String cause = e.getCause() == null ? "" : " (" + e.getCause() + ")";
      listing = new Listing(List.of(), e.getMessage() + cause);
    }
    Files.writeString(job.answer, JavaCommand.GSON.toJson(listing));
    // A provider's own threads must not keep the process alive.
    Runtime.getRuntime().halt(0);
  }

  private static JarProvider describe(PlayerProvider provider) {
    return new JarProvider(
        requireNonNull(provider.name(), "a provider has no name"),
        String.valueOf(provider.description()),
        ImmutableMap.copyOf(provider.options()),
        provider.getClass().getName(),
        JavaCommand.homeOf(provider.getClass()));
  }
}
