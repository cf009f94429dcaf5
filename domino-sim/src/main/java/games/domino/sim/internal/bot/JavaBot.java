package games.domino.sim.internal.bot;

import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.sim.internal.bot.jvm.BotHost;
import games.domino.sim.internal.bot.jvm.JavaCode;
import games.domino.sim.internal.bot.process.Protocol;
import games.domino.sim.internal.text.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The bot of a Java file or jar. Each session has its own copy of the classes, or a process, so no
 * static field can carry a hand to another seat.
 *
 * @param code compiles it if need be, given the run, and runs none of it
 */
record JavaBot(Function<BotResources, JavaCode> code) implements Bot {
  @Override
  public Bot countered(int samples) {
    return new JavaBot(code.andThen(model -> model.countered(samples)));
  }

  @Override
  public Entry enter(BotResources resources, BotLog log) {
    JavaCode compiled = resources.codeOf(this);
    List<String> words = new ArrayList<>();
    new TreeMap<>(compiled.options()).forEach((key, value) -> words.add(key + "=" + value));
    if (compiled.counterSamples() > 0) {
      words.add("counter " + Release.NUMBER + " " + compiled.counterSamples());
    }
    String version = Versions.of(compiled.files(), words);
    if (resources.settings.needsProcesses()) {
      List<String> host =
          BotHost.command(compiled, resources.rules, resources.settings.heapMegabytes());
      return new Entry(version, ProgramBot.of(host).sessions(resources, log));
    }
    // Now, so that a failure is one clear error and not a forfeit in every game.
    log.newTimer().await(() -> copy(compiled, log));
    return new Entry(version, seat -> new JvmSession(() -> copy(compiled, log), log));
  }

  /** Its players get what they would in a process: a generator from each request's seed. */
  private static Supplier<Player> copy(JavaCode code, BotLog log) {
    Supplier<Player> players = code.load(log::note);
    return () -> {
      Player player = players.get();
      return (view, stream) -> player.choose(view, Seeds.generator(Protocol.nextSeed(stream)));
    };
  }
}
