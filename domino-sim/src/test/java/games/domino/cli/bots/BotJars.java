package games.domino.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.cli.CommandTestBase;
import games.domino.core.HouseRule;
import games.domino.core.player.PlayerProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** Builds jars, or class folders, as bot authors do. */
record BotJars(Path folder, boolean packed) {
  /**
   * The body of a bot that forfeits once its class has served a second seat or two threads at once.
   */
  static final String ONE_CHAIR_ONLY =
      """
      if (seat < 0) seat = view.seat();
      boolean alone = busy.incrementAndGet() == 1;
      Thread.yield();
      busy.decrementAndGet();
      return alone && seat == view.seat() ? first : null; }
      static int seat = -1;
      static final java.util.concurrent.atomic.AtomicInteger busy =
          new java.util.concurrent.atomic.AtomicInteger(); {""";

  BotJars(Path folder) {
    this(folder, true);
  }

  /** The classes Bot, with this body for choose, and Provider, with these further members. */
  Path offering(String name, String body, String members) throws IOException {
    return build(
        registering(name, PlayerProvider.class, "Provider"),
        """
        import games.domino.core.*;
        import games.domino.core.player.*;
        public class Provider implements PlayerProvider {
          public String name() { return "%s"; }
          public Player create(java.util.Map<String, String> options) { return new Bot(); }
          %s
        }
        class Bot implements Player {
          public Move choose(PlayerView view, java.util.random.RandomGenerator random) {
            Move first = view.legalMoves().get(0);
            %s
          }
        }
        """
            .formatted(name, members, body));
  }

  /** A registered house rule with these members, and a public constructor. */
  Path houseRule(String name, String members) throws IOException {
    return build(
        registering(name, HouseRule.class, "Rule"),
        """
        import games.domino.core.*;
        public class Rule implements HouseRule {
          public String name() { return "%s"; }
          %s
        }
        """
            .formatted(name, members));
  }

  Path library(String source) throws IOException {
    return build(Files.createTempDirectory(folder, "library"), source);
  }

  /** A new folder for classes, which names one of them as a service. */
  private Path registering(String name, Class<?> service, String className) throws IOException {
    Path classes = Files.createTempDirectory(folder, name);
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(services.resolve(service.getName()), className);
    return classes;
  }

  private Path build(Path classes, String source) throws IOException {
    String name = source.replaceFirst("(?s).*?public class (\\w+).*", "$1");
    Path file = Files.writeString(classes.resolve(name + ".java"), source);
    run("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), file);
    if (!packed) {
      return classes;
    }
    Path jar = Path.of(classes + ".jar");
    run("jar", "cf", jar, "-C", classes, ".");
    return jar;
  }

  private static void run(String tool, Object... arguments) {
    String[] words = CommandTestBase.arguments("", arguments).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }
}
