package games.domino.core.player;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import games.domino.core.internal.Messages;
import games.domino.core.player.internal.Effort;
import java.util.Map;

/** Provides {@code level}, with its option {@code n}. See {@link Players#level}. */
final class LevelProvider implements PlayerProvider {
  private static final String N = "n";
  private static final int TOP = 10;

  /** Of levels 1 to 7, chosen for even steps in strength. */
  private static final double[] SKILLS = {0, 0.06, 0.12, 0.175, 0.24, 0.31, 0.39};

  /** Where there is no network, level 9 is a hasty {@code expert}. */
  private static final int SAMPLES_OF_NINE = 200;

  static Player level(int n) {
    if (n < 1 || n > TOP) {
      throw refusal(Integer.toString(n));
    }
    return switch (n) {
      case TOP -> Players.expert();
      case 9 -> new LearnedPlayer(new ExpertPlayer(new Effort(SAMPLES_OF_NINE, () -> false)));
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
