package games.domino.cli.console;

import games.domino.sim.internal.text.Text;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.OptionalDouble;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a number of seconds. */
public final class SecondsConverter implements ITypeConverter<Duration> {
  @Override
  public Duration convert(String text) {
    double seconds = decimal(text).orElse(0);
    if (seconds < 0.001 || seconds > 86_400) {
      throw new TypeConversionException(
          "expected a number from 0.001 to 86400 seconds, without a unit, not " + Text.quote(text));
    }
    return Duration.ofMillis(Math.round(seconds * 1000));
  }

  /** Java's parser of doubles would take the d of {@code 1d} for "double". */
  public static OptionalDouble decimal(String text) {
    try {
      return OptionalDouble.of(new BigDecimal(text.strip()).doubleValue());
    } catch (NumberFormatException notPlain) {
      return OptionalDouble.empty();
    }
  }
}
