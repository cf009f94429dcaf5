package games.domino.sim.bots;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.gson.Gson;
import games.domino.core.player.Player;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Java entrant in one run, whose seats each play in a {@link BotHost}. */
final class IsolatedBot implements Bot.Entry {
  /** They are meant for the run's JVM, and could overrule the heap or clash with the collector. */
  private static final ImmutableList<String> JVM_VARIABLES =
      ImmutableList.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** The line that has a host load the bot. */
  final String parcel;

  /** Whether some host has loaded it. */
  volatile boolean everReady;

  /** Whether it took too long to load before it ever had. Nobody waits for that twice. */
  volatile boolean neverLoads;

  private final Bot.Conditions conditions;
  private final Launch launch;
  private final Map<Integer, ProcessPool.Post> posts = new HashMap<>();
  private final Set<String> noted = Sets.newConcurrentHashSet();

  IsolatedBot(HostLines.Parcel parcel, Bot.Conditions conditions) {
    this.parcel = parcel.toLine();
    this.conditions = conditions;
    launch =
        new Launch(
            command(conditions.settings().heapMegabytes()),
            JVM_VARIABLES,
            conditions.log()::print,
            this::note,
            Launch.USUAL_EXIT_WAIT);
  }

  @Override
  public Chair newChair(int seat) {
    return new IsolatedChair(
        this,
        conditions,
        posts.computeIfAbsent(seat, unused -> conditions.processes().newPost(launch)));
  }

  /** Every host sends its first note of a kind, and the run shows only one. */
  private void note(String comment) {
    HostLines.Note note = HostLines.Note.parse(comment);
    if (noted.add(note.kind())) {
      conditions.log().note(note.text());
    }
  }

  private static List<String> command(int heapMegabytes) {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-Xmx" + heapMegabytes + "m",
        "-Xms16m",
        "-XX:+UseSerialGC",
        // A killed JVM would leave its file of counters behind.
        "-XX:-UsePerfData",
        // Standard output is for answers.
        "-XX:+DisplayVMOutputToStderr",
        "-Xlog:disable",
        "-cp",
        classPath(),
        BotHost.class.getName());
  }

  /** The JVM's own paths may not hold this library, as under a build tool's class loader. */
  private static String classPath() {
    Stream<String> libraries =
        Stream.of(BotHost.class, Player.class, ImmutableList.class, Gson.class)
            .map(type -> ClassHomes.of(type).toString());
    Stream<String> modules = ClassHomes.modules().stream().map(Path::toString);
    return Streams.concat(Stream.of(System.getProperty("java.class.path", "")), libraries, modules)
        .filter(entry -> !entry.isEmpty())
        .distinct()
        .collect(Collectors.joining(File.pathSeparator));
  }
}
