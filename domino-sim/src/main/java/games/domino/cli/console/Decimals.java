package games.domino.cli.console;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import games.domino.sim.Sprt;
import games.domino.sim.internal.text.Text;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Arrays;

/** Reads the options whose numbers need not be whole. */
public final class Decimals {
  private Decimals() {}

  public static Duration seconds(String text) {
    double seconds = decimal(text);
    checkArgument(
        seconds >= 0.001 && seconds <= 86_400,
        "expected a number from 0.001 to 86400 seconds, without a unit, not %s",
        Text.quote(text));
    return Duration.ofMillis(Math.round(seconds * 1000));
  }

  public static Sprt sprt(String text) {
    double[] numbers =
        Splitter.on(',').splitToStream(text).mapToDouble(Decimals::decimal).toArray();
    checkArgument(
        (numbers.length == 2 || numbers.length == 4)
            && Arrays.stream(numbers).noneMatch(Double::isNaN),
        "expected two numbers, as in 0,10, or four with its error rates, as in 0,10,0.05,0.1; not %s",
        Text.quote(text));
    return numbers.length == 2
        ? Sprt.of(numbers[0], numbers[1])
        : new Sprt(numbers[0], numbers[1], numbers[2], numbers[3]);
  }

  /** NaN for anything else. Java's own parser would take the d of {@code 1d} for "double". */
  private static double decimal(String text) {
    try {
      return new BigDecimal(text.strip()).doubleValue();
    } catch (NumberFormatException notPlain) {
      return Double.NaN;
    }
  }
}
