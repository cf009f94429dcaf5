package games.domino.sim.bots;

import com.google.common.base.Ascii;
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

  static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toNanos(), 9).stripTrailingZeros().toPlainString() + " s";
  }
}
