package games.domino.sim.internal.bot;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import games.domino.sim.internal.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code counter} whose model is not built in, and so is beyond the core's own provider.
 *
 * @param model the spec of that model
 */
public record CounterSpec(String model, int samples) {
  private static final Pattern AGAINST =
      Pattern.compile("(?is)(counter\\s*:(?:.*,)?\\s*against\\s*=)([^,]*)(.*)");

  /** Empty for any other spec. */
  public static Optional<CounterSpec> parse(String spec) {
    Matcher parts = AGAINST.matcher(spec);
    if (!parts.matches() || Names.builtIn(parts.group(2)).isPresent()) {
      return Optional.empty();
    }
    // With a built-in model in its place, the core checks the other options.
    PlayerSpec rest =
        PlayerSpec.parse(parts.group(1) + "random" + parts.group(3), Players.builtIn());
    String samples = requireNonNull(rest.options().get("samples"));
    return Optional.of(new CounterSpec(parts.group(2).strip(), Integer.parseInt(samples)));
  }

  /** A model's code runs where it would as an entrant, in a process if need be. */
  public Bot against(Bot bot) {
    if (bot instanceof JavaBot java) {
      return new JavaBot(java.code().andThen(code -> code.countered(samples)));
    }
    if (bot instanceof LearnedBot learned) {
      String version = Versions.of(List.of(), List.of(learned.version(), "counter " + samples));
      return new LearnedBot(learned.network(), Players.counter(learned::network, samples), version);
    }
    checkArgument(
        bot instanceof Bot.Broken,
        "the model of counter must be a built-in player, a network, a Java file or a jar's player, not %s",
        model);
    return bot;
  }
}
