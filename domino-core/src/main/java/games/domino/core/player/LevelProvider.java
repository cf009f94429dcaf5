package games.domino.core.player;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import games.domino.core.internal.Messages;
import java.util.Map;

/** Provides {@code level}, with its option {@code n}. See {@link Players#level}. */
final class LevelProvider implements PlayerProvider {
  private static final String N = "n";
  private static final int TOP = 10;

  /** Of levels 1 to 7, chosen for even steps in strength. */
  private static final double[] SKILLS = {0, 0.07, 0.12, 0.165, 0.21, 0.27, 0.35};

  private static final int SAMPLES_OF_NINE = 200;

  static Player level(int n) {
    if (n < 1 || n > TOP) {
      throw refusal(Integer.toString(n));
    }
    return switch (n) {
      case TOP -> Players.expert();
      case 9 -> Players.expert(SAMPLES_OF_NINE);
      case 8 -> Players.tracker();
      default -> new AmateurPlayer(SKILLS[n - 1]);
    };
  }

  @Override
  public String name() {
    return "level";
  }

  @Override
  public String description() {
    return "Ten even steps, from a beginner at n=1 to expert at n=10.";
  }

  @Override
  public Map<String, String> options() {
    return Map.of(N, "5");
  }

  @Override
  public Player create(Map<String, String> options) {
    String text = requireNonNull(options.get(N), N);
    Integer n = Ints.tryParse(text);
    if (n == null) {
      throw refusal(Messages.quote(text));
    }
    return level(n);
  }

  private static IllegalArgumentException refusal(String value) {
    return new IllegalArgumentException(
        "the level must be a whole number from 1 to " + TOP + ", not " + value);
  }
}
