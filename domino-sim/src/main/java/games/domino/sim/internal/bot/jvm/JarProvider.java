package games.domino.sim.internal.bot.jvm;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.Players;
import games.domino.sim.internal.bot.process.ProcessTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;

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
  private static final Gson GSON = new Gson();

  /** A stand-in, which lets a spec's name and keys be checked. */
  @Override
  public Player create(Map<String, String> given) {
    return Players.random();
  }

  /**
   * The providers of the first jar or folder of a class path.
   *
   * @throws IllegalArgumentException with the reason, if they cannot be made
   */
  public static List<JarProvider> listIn(List<Path> classPath) {
    try (BotLoader resources = new BotLoader(classPath, warning -> {})) {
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
      List<String> arguments =
          Stream.concat(Stream.of(answer), classPath.stream()).map(Path::toString).toList();
      List<String> command = JavaCommand.of(JarProvider.class, HEAP_MEGABYTES, arguments);
      ProcessTree tree = new ProcessTree(command, JavaCommand.OPTION_VARIABLES, Redirect.DISCARD);
      boolean ended = tree.awaitExit(TIME_TO_LIST);
      tree.kill();
      checkArgument(ended, "they took over %s s to load", TIME_TO_LIST.toSeconds());
      JsonElement said = JsonParser.parseString(Files.readString(answer));
      checkArgument(!said.isJsonNull(), "one of them called System.exit, or crashed its JVM");
      if (!said.isJsonArray()) {
        throw new IllegalArgumentException(said.getAsString());
      }
      return said.getAsJsonArray().asList().stream().map(JarProvider::fromJson).toList();
    } finally {
      Files.deleteIfExists(answer);
    }
  }

  private static JarProvider fromJson(JsonElement json) {
    List<JsonElement> parts = json.getAsJsonArray().asList();
    return new JarProvider(
        parts.get(0).getAsString(),
        parts.get(1).getAsString(),
        Maps.transformValues(parts.get(2).getAsJsonObject().asMap(), JsonElement::getAsString),
        parts.get(3).getAsString(),
        Path.of(parts.get(4).getAsString()));
  }

  /** Takes the file for its answer, and then a class path. It writes a list, or else the fault. */
  public static void main(String[] args) throws IOException {
    Object answer;
    try {
      BotLoader loader =
          new BotLoader(Arrays.stream(args).skip(1).map(Path::of).toList(), warning -> {});
      answer =
          ServiceLoader.load(PlayerProvider.class, loader).stream()
              .map(found -> describe(found.get()))
              .toList();
    } catch (RuntimeException | Error e) {
      answer = e.getMessage() + (e.getCause() == null ? "" : " (" + e.getCause() + ")");
    }
    Files.writeString(Path.of(args[0]), GSON.toJson(answer));
    // A provider's own threads must not keep the process alive.
    Runtime.getRuntime().halt(0);
  }

  private static List<Object> describe(PlayerProvider provider) {
    return List.of(
        provider.name(),
        provider.description(),
        ImmutableMap.copyOf(provider.options()),
        provider.getClass().getName(),
        JavaCommand.homeOf(provider.getClass()).toString());
  }
}
