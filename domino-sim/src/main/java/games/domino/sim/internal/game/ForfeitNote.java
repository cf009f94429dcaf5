package games.domino.sim.internal.game;

import com.google.common.base.CharMatcher;
import games.domino.sim.internal.text.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The {@code note} of a forfeited game, such as {@code side 1 forfeits: returned null}.
 *
 * @param side {@link Scorecard#NOBODY} if a note that was read names none
 */
public record ForfeitNote(int side, String cause) {
  private static final Pattern START = Pattern.compile("(?i)side (\\d) forfeits:?");

  /** Reads a cell, whose letter case and outer spaces may have been changed. */
  public static ForfeitNote parse(String cell) {
    String note = CharMatcher.whitespace().trimFrom(Text.oneLine(cell));
    Matcher start = START.matcher(note);
    return start.lookingAt()
        ? new ForfeitNote(Integer.parseInt(start.group(1)), note.substring(start.end()).strip())
        : new ForfeitNote(Scorecard.NOBODY, note);
  }

  public boolean namesOneOf(int sides) {
    return side != Scorecard.NOBODY && side < sides;
  }

  @Override
  public String toString() {
    return "side " + side + " forfeits: " + cause;
  }
}
