package games.domino.sim.internal.bot;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import games.domino.sim.internal.bot.jvm.BotHost;
import games.domino.sim.internal.bot.jvm.JavaCommand;
import games.domino.sim.internal.bot.process.BotProcess;
import games.domino.sim.internal.bot.process.ProcessPool;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * An outside program, with what it asks for beyond the plain protocol.
 *
 * @param skipsForced whether a move is made for it when there is no other
 * @param wantsResults whether it is told how each game ended
 * @param exitWait how long it may live on after its input has closed
 */
public record ProgramBot(
    List<String> command, boolean skipsForced, boolean wantsResults, Duration exitWait)
    implements Bot {
  private static final Splitter WITHIN_WORD = Splitter.on(CharMatcher.anyOf(" ='\";"));

  public static ProgramBot of(List<String> command) {
    return new ProgramBot(command, false, false, Duration.ofSeconds(1));
  }

  @Override
  public Entry enter(BotResources resources, BotLog log) {
    if (command.stream().anyMatch(word -> word.contains("+exec:"))) {
      log.note("is one program; write two as partners as (exec:…)+(exec:…)");
    }
    // A file may also be named within a word, as in sh -c 'python3 bot.py' or model=weights.txt.
    List<String> words =
        command.stream()
            .flatMap(word -> isFile(word) ? Stream.of(word) : WITHIN_WORD.splitToStream(word))
            .toList();
    String version =
        Versions.of(
            words.stream().filter(ProgramBot::isFile).map(Path::of).toList(),
            words.stream().filter(word -> !isFile(word)).toList());
    return new Entry(version, sessions(resources, log));
  }

  private static boolean isFile(String word) {
    return new File(word).isFile();
  }

  boolean isJavaHost() {
    return command.contains(BotHost.class.getName());
  }

  /** The sessions of one seat share its processes. */
  IntFunction<BotSession> sessions(BotResources resources, BotLog log) {
    log.awaitsFirstAnswer = true;
    List<String> unset = isJavaHost() ? JavaCommand.OPTION_VARIABLES : List.of();
    var launch = new BotProcess.Launch(command, unset, log::print, exitWait);
    var seats = new ProcessPool.BotAtSeat[resources.rules.players()];
    Arrays.setAll(seats, seat -> resources.processes.new BotAtSeat(launch));
    return seat -> new ProgramSession(this, seat, seats[seat], resources.settings, log);
  }
}
