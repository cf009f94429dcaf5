package games.domino.sim.cli;

import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Reads plain numbers. Java's own parser would take the d of {@code 1d} for "double". */
final class Decimals {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

  private Decimals() {}

  static OptionalDouble parse(String text) {
    return DECIMAL.matcher(text.strip()).matches()
        ? OptionalDouble.of(Double.parseDouble(text.strip()))
        : OptionalDouble.empty();
  }
}
