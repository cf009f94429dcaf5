package games.domino.sim.internal.bot;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import games.domino.sim.internal.bot.jvm.BotHost;
import games.domino.sim.internal.bot.jvm.JavaCommand;
import games.domino.sim.internal.bot.process.LaunchSettings;
import games.domino.sim.internal.bot.process.ProcessPool;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An outside program, with what it asks for beyond the plain protocol.
 *
 * @param skipsForced whether a move is made for it when there is no other
 * @param wantsResults whether it is told how each game ended
 * @param exitWait how long it may live on after its input has closed
 * @param isJavaHost whether it is a {@link BotHost}
 */
public record ProgramBot(
    List<String> command,
    boolean isJavaHost,
    boolean skipsForced,
    boolean wantsResults,
    Duration exitWait)
    implements Bot {

  private static final Splitter WITHIN_WORD = Splitter.on(CharMatcher.anyOf(" ='\";"));

  public static ProgramBot of(List<String> command, boolean isJavaHost) {
    return new ProgramBot(command, isJavaHost, false, false, Duration.ofSeconds(1));
  }

  public ProgramBot skippingForced() {
    return new ProgramBot(command, isJavaHost, true, wantsResults, exitWait);
  }

  public ProgramBot withResults() {
    return new ProgramBot(command, isJavaHost, skipsForced, true, exitWait);
  }

  public ProgramBot withExitWait(Duration time) {
    return new ProgramBot(
        command,
        isJavaHost,
        skipsForced,
        wantsResults,
        BotSettings.checkTime("the time to exit", time));
  }

  @Override
  public Origin origin() {
    return Origin.OUTSIDE;
  }

  @Override
  public Entry enter(BotResources resources, BotLog log) {
    if (command.stream().anyMatch(word -> word.contains("+exec:"))) {
      log.noteOnce("is one program; write two as partners as (exec:…)+(exec:…)");
    }
    // A file may also be named within a word, as in sh -c 'python3 bot.py' or model=weights.txt.
    Map<Boolean, List<String>> isFile =
        command.stream()
            .flatMap(
                word -> new File(word).isFile() ? Stream.of(word) : WITHIN_WORD.splitToStream(word))
            .collect(Collectors.partitioningBy(word -> new File(word).isFile()));
    List<Path> files = requireNonNull(isFile.get(true)).stream().map(Path::of).toList();
    String version = Versions.of(files, requireNonNull(isFile.get(false)));
    return enter(version, resources, log);
  }

  Entry enter(String version, BotResources resources, BotLog log) {
    log.setAwaitsFirstAnswer(true);
    List<String> unset = isJavaHost ? JavaCommand.OPTION_VARIABLES : List.of();
    LaunchSettings launch = new LaunchSettings(command, unset, log::print, exitWait);
    Map<Integer, ProcessPool.BotAtSeat> botsAtSeats = new HashMap<>();
    return new Entry(
        version,
        seat -> {
          var botAtSeat =
              botsAtSeats.computeIfAbsent(
                  seat, unused -> resources.processes().addBotAtSeat(launch));
          return new ProgramSession(this, seat, botAtSeat, resources.settings(), log);
        });
  }
}
