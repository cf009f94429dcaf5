package games.domino.sim.cli;

import games.domino.sim.csv.Text;
import java.time.Duration;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a number of seconds. Java's own parser would take the d of {@code 1d} for "double". */
final class MoveTimeoutConverter implements ITypeConverter<Duration> {
  private static final Pattern DECIMAL =
      Pattern.compile("\\+?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

  @Override
  public Duration convert(String text) {
    double seconds = DECIMAL.matcher(text.strip()).matches() ? Double.parseDouble(text.strip()) : 0;
    if (seconds < 0.001 || seconds > 86_400) {
      throw new TypeConversionException(
          "expected a number from 0.001 to 86400 seconds, without a unit, not " + Text.quote(text));
    }
    return Duration.ofMillis(Math.round(seconds * 1000));
  }
}
