package games.domino.sim.internal.bot;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import games.domino.core.Rules;
import games.domino.core.player.Player;
import games.domino.sim.internal.bot.jvm.JavaCode;
import games.domino.sim.internal.bot.process.ProcessPool;
import games.domino.sim.internal.game.Forfeit;
import games.domino.sim.internal.game.RunFailure;
import games.domino.sim.internal.text.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** What the bots of one run share: its settings, processes, compiled classes, logs and times. */
public final class BotResources implements AutoCloseable {
  /** At three bytes each, this many characters fit any file system's limit. */
  private static final int MAX_FILE_NAME = 80;

  final BotSettings settings;
  final Rules rules;
  final ProcessPool processes;
  private final Consumer<String> messages;
  private final Map<String, BotLog> logs = new LinkedHashMap<>();
  private final Map<JavaBot, JavaCode> compiled = new HashMap<>();
  private final List<Path> folders = new ArrayList<>();
  private final Set<String> logFiles = new HashSet<>();

  /** Names the bots that the run is waiting for. */
  private final ScheduledExecutorService reminders =
      Executors.newSingleThreadScheduledExecutor(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("domino-reminder").build());

  /**
   * Starts no process.
   *
   * @param messages takes lines for standard error, from any thread
   * @throws IllegalArgumentException if the folder for logs cannot be made
   */
  public BotResources(BotSettings settings, Rules rules, int threads, Consumer<String> messages) {
    this.rules = rules;
    this.settings = settings;
    this.messages = messages;
    processes = new ProcessPool(settings.maxProcesses(), threads * rules.players());
    Path folder = settings.logFolder();
    checkArgument(
        folder == null || folder.toFile().mkdirs() || Files.isDirectory(folder),
        "cannot keep logs in %s: it is not a folder, and cannot be made one",
        folder);
  }

  /**
   * Lets a bot in. Bots of one name share a log and their times, and nothing else.
   *
   * @throws IllegalArgumentException if it is broken, and that is to stop the run
   */
  public Bot.Entry enter(String name, Bot bot) {
    BotLog log = logs.computeIfAbsent(name, key -> new BotLog(key, messages, logFile(key)));
    if (bot.origin() != Bot.Origin.BUILT_IN) {
      var unused = reminders.scheduleWithFixedDelay(log::remind, 1, 1, SECONDS);
    }
    try {
      return bot.enter(this, log);
    } catch (IllegalArgumentException broken) {
      String why = String.valueOf(broken.getMessage());
      if (!settings.brokenForfeits()) {
        throw why.contains(name) ? broken : new IllegalArgumentException(name + ": " + why, broken);
      }
      log.noteCannotStart(why);
      Player absent =
          (view, random) -> {
            throw Forfeit.cannotStart(why);
          };
      return new Bot.Entry(Versions.BROKEN, seat -> game -> absent);
    }
  }

  /** A file of the bot's own, whatever its name holds; null if no logs are kept. */
  private @Nullable File logFile(String name) {
    if (settings.logFolder() == null) {
      return null;
    }
    String plain = CharMatcher.anyOf("._-").trimFrom(name.replaceAll("[^\\p{L}\\p{Nd}.-]+", "_"));
    String stem = plain.isEmpty() ? "bot" : Ascii.truncate(plain, MAX_FILE_NAME, "");
    String free = stem;
    for (int n = 2; !logFiles.add(Text.fold(free)); n++) {
      free = stem + "_" + n;
    }
    return new File(settings.logFolder().toFile(), free + ".log");
  }

  /** Compiled once, however many seats it fills. */
  JavaCode codeOf(JavaBot bot) {
    return compiled.computeIfAbsent(bot, unused -> bot.code().apply(this));
  }

  /** An empty folder that lasts as long as the run. */
  Path newFolder() {
    try {
      Path folder = Files.createTempDirectory("domino-");
      folders.add(folder);
      return folder;
    } catch (IOException e) {
      throw new RunFailure("cannot make a folder for compiled classes: " + e, e);
    }
  }

  /** The nanoseconds of the decisions of each bot that was timed, in the order of entry. */
  public Map<String, LongSummaryStatistics> times() {
    return Maps.filterValues(
        Maps.transformValues(logs, BotLog::nanos), nanos -> nanos.getCount() > 0);
  }

  /** Of a bot that has entered. */
  public BotLog logOf(String name) {
    return requireNonNull(logs.get(name));
  }

  /** Ends all processes, and closes the logs. */
  @Override
  public void close() {
    reminders.shutdownNow();
    processes.close();
    logs.values().forEach(BotLog::close);
    folders.forEach(folder -> FileUtils.deleteQuietly(folder.toFile()));
  }
}
