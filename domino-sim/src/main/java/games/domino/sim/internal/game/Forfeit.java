package games.domino.sim.internal.game;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import games.domino.sim.internal.text.Text;

/** A player has lost its game by misbehaving. The message is the cause, as the row will give it. */
public final class Forfeit extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Forfeit(String cause) {
    super(Text.oneLine(Ascii.truncate(cause, 200, "...")).strip(), null, false, false);
  }

  /** Keeps the first line alone, since the rest may differ from one compiler to the next. */
  public static Forfeit cannotStart(String why) {
    String first = why.lines().findFirst().orElse("");
    return new Forfeit("cannot start: " + CharMatcher.is(':').trimTrailingFrom(first));
  }
}
