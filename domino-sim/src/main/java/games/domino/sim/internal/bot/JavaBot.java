package games.domino.sim.internal.bot;

import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.sim.internal.bot.jvm.BotHost;
import games.domino.sim.internal.bot.jvm.JavaCode;
import games.domino.sim.internal.bot.jvm.SourceCompiler;
import games.domino.sim.internal.bot.process.Protocol;
import games.domino.sim.internal.text.Release;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The bot of a Java file or jar. Each session has its own copy of the classes, or a process, so no
 * static field can carry a hand to another seat.
 *
 * @param code compiles it if need be, given the run, and runs none of it
 */
public record JavaBot(Function<BotResources, JavaCode> code) implements Bot {
  /** The bot in a source file, which is compiled as it enters a run. */
  public static JavaBot ofFile(Path file, Map<String, String> options, Providers providers) {
    return new JavaBot(
        resources ->
            SourceCompiler.compile(
                file, options, providers.libraries(resources), resources.newFolder()));
  }

  @Override
  public Origin origin() {
    return Origin.OUTSIDE;
  }

  @Override
  public Entry enter(BotResources resources, BotLog log) {
    JavaCode compiled = resources.codeOf(this);
    List<String> words = new ArrayList<>(compiled.optionWords());
    if (compiled.counterSamples() > 0) {
      words.add("counter " + Release.NUMBER + " " + compiled.counterSamples());
    }
    String version = Versions.of(compiled.files(), words);
    if (resources.settings().needsProcesses()) {
      List<String> host =
          BotHost.command(compiled, resources.rules(), resources.settings().heapMegabytes());
      return ProgramBot.of(host, true).enter(version, resources, log);
    }
    DecisionTimer.Watch loading = log.timer.newWatch();
    loading.start();
    try {
      // Now, so that a failure is one clear error and not a forfeit in every game.
      var unused = compiled.load(log::noteOnce);
    } finally {
      loading.cancel();
    }
    return new Entry(version, seat -> new JvmSession(() -> copy(compiled, log), log));
  }

  /** Its players get what they would in a process: a generator from each request's seed. */
  private static Supplier<Player> copy(JavaCode code, BotLog log) {
    Supplier<Player> players = code.load(log::noteOnce);
    return () -> {
      Player player = players.get();
      return (view, stream) -> player.choose(view, Seeds.generator(Protocol.nextSeed(stream)));
    };
  }
}
