package games.domino.sim.bots;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import games.domino.sim.csv.Text;
import games.domino.sim.results.Scorecard;
import java.math.BigDecimal;
import java.time.Duration;

/** A player has lost its game by misbehaving. The message is the cause, as the row will give it. */
public final class Forfeit extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Forfeit(String cause) {
    super(Text.oneLine(Ascii.truncate(cause, 200, "...")).strip(), null, false, false);
  }

  static Forfeit onTime(Duration limit) {
    return new Forfeit(Scorecard.TIMEOUT + ", no answer within " + seconds(limit));
  }

  static Forfeit onGameTime(Duration limit) {
    return new Forfeit(Scorecard.TIMEOUT + ", used up its " + seconds(limit) + " for the game");
  }

  static Forfeit onLoadTime(Duration limit) {
    return new Forfeit(Scorecard.TIMEOUT + ", not loaded within " + seconds(limit));
  }

  /** Keeps the first line alone, since the rest may differ from one compiler to the next. */
  static Forfeit cannotStart(String why) {
    String first = why.lines().findFirst().orElse("");
    return new Forfeit("cannot start: " + CharMatcher.is(':').trimTrailingFrom(first));
  }

  static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toNanos(), 9).stripTrailingZeros().toPlainString() + " s";
  }
}
