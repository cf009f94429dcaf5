package games.domino.sim.internal.schedule;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.sim.internal.text.Text;
import games.domino.sim.internal.text.WholeNumbers;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * A run's seed, and how its rows spell it.
 *
 * @param inHex whether it is written as {@code s} and 16 hex digits, which spreadsheets, R and
 *     pandas keep as text. They would round a number of that length.
 */
public record Seed(long value, boolean inHex) {
  private static final Pattern HEX = Pattern.compile("(?i)s[0-9a-f]{16}");

  public static Seed of(long value) {
    return new Seed(value, false);
  }

  /** One that no bot can work out from its own hand. */
  public static Seed secret() {
    return new Seed(new SecureRandom().nextLong(), true);
  }

  /** One that is easy to type again. */
  public static Seed small() {
    return of(new Random().nextInt() >>> 1);
  }

  public static Seed parse(String text) {
    if (!text.regionMatches(true, 0, "s", 0, 1)) {
      return of(WholeNumbers.parse(text));
    }
    checkArgument(
        HEX.matcher(text).matches(),
        "expected a whole number, or s and 16 hex digits; not %s",
        Text.quote(text));
    return new Seed(HexFormat.fromHexDigitsToLong(text.substring(1)), true);
  }

  @Override
  public String toString() {
    return inHex ? "s" + HexFormat.of().toHexDigits(value) : Long.toString(value);
  }
}
