package games.domino.sim.internal.game;

import com.google.common.base.Ascii;
import games.domino.sim.internal.text.Text;

/** The values of the {@code ending} column. */
public enum GameEnding {
  OUT,
  BLOCKED,
  TARGET,
  ROUNDS,
  FORFEIT;

  private final String text = Ascii.toLowerCase(name());

  public static GameEnding parse(String cell) {
    String word = Text.fold(cell);
    for (GameEnding ending : values()) {
      if (ending.text.equals(word)) {
        return ending;
      }
    }
    throw new IllegalArgumentException(
        "expected out, blocked, target, rounds or forfeit, not " + Text.quote(cell));
  }

  @Override
  public String toString() {
    return text;
  }
}
