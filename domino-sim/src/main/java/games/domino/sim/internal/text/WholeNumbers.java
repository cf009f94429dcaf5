package games.domino.sim.internal.text;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Longs;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/**
 * Whole numbers as spreadsheets write them: {@code 12}, {@code 12.0}, {@code 12,0}, {@code 1.2E1}.
 * Every digit must be there: {@code 1.23E+08} could be any of a million numbers.
 */
public final class WholeNumbers {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?\\d{1,30}([.,]\\d{0,30})?(e[+-]?\\d{1,2})?");
  private static final Pattern GROUPED = Pattern.compile("-?[1-9]\\d{0,2}([.,]\\d{3})+");

  /** R writes a number so if that is shorter, and only if it is exact. Spreadsheets write E. */
  private static final Pattern AS_R_WRITES = Pattern.compile("-?\\de\\+\\d\\d");

  /** Whatever wrote a point or an exponent held the number in a double, with 15 sure digits. */
  private static final int SURE_DIGITS = 15;

  private WholeNumbers() {}

  public static long parse(String cell) {
    Long plain = Longs.tryParse(cell);
    if (plain != null) {
      return plain;
    }
    String text = Text.fold(cell);
    String quoted = Text.quote(cell);
    checkArgument(
        !GROUPED.matcher(text).matches(),
        "%s may have a decimal point or a thousands separator; write the number with neither",
        quoted);
    checkArgument(DECIMAL.matcher(text).matches(), "expected a whole number, not %s", quoted);
    BigDecimal number = new BigDecimal(text.replace(',', '.'));
    long whole;
    try {
      whole = number.longValueExact();
    } catch (ArithmeticException e) {
      throw new IllegalArgumentException("expected a whole number of 64 bits, not " + quoted, e);
    }
    checkArgument(
        (number.scale() >= 0 || AS_R_WRITES.matcher(cell).matches())
            && number.precision() - number.scale() <= SURE_DIGITS,
        "%s may have lost digits to a spreadsheet; restore the number in full",
        quoted);
    return whole;
  }
}
