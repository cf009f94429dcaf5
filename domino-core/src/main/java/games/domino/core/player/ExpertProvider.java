package games.domino.core.player;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/** Provides {@code expert}, with its option {@code samples}. */
final class ExpertProvider implements PlayerProvider {
  private static final String SAMPLES = "samples";

  @Override
  public String name() {
    return "expert";
  }

  @Override
  public String description() {
    return "Samples the hidden tiles and plays each move out.";
  }

  @Override
  public Map<String, String> options() {
    return Map.of(SAMPLES, Integer.toString(Samples.DEFAULT));
  }

  @Override
  public Player create(Map<String, String> options) {
    return Players.expert(Samples.parse(requireNonNull(options.get(SAMPLES), SAMPLES)));
  }
}
