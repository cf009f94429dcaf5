package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.sim.internal.referee.Mismatch;
import games.domino.sim.internal.referee.Verifier;
import games.domino.sim.internal.text.CsvFile;
import games.domino.sim.internal.text.CsvRow;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * What the command {@code verify} finds: whether a file of recorded games, perft counts or solved
 * values agrees with the rules.
 *
 * @param kind what the rows are, in words for people
 * @param rows the number of rows that were checked
 * @param wrongRows the number of rows that disagree with the rules
 * @since 0.3.0
 */
public record Verification(String kind, long rows, long wrongRows) {

  /**
   * {@return the result of checking every row of a file}
   *
   * @param file a CSV with the columns {@code rules} and {@code deal}, and then {@code moves}, or
   *     {@code depth} and {@code leaves}, or {@code value}
   * @param mismatches takes a line for each cell that is wrong, with its place and both values
   * @throws IllegalArgumentException if the file cannot be read or has nothing to check
   */
  public static Verification of(Path file, Consumer<String> mismatches) {
    try (CsvFile csv = CsvFile.open(file)) {
      Verifier verifier = Verifier.under(csv.header());
      long rows = 0;
      long wrongRows = 0;
      for (CsvRow row = csv.next(); row != null; row = csv.next()) {
        List<Mismatch> found = verifier.checker().apply(row);
        found.forEach(mismatch -> mismatches.accept(String.valueOf(mismatch.getMessage())));
        rows++;
        wrongRows += found.isEmpty() ? 0 : 1;
      }
      checkArgument(rows > 0, "%s has nothing to replay: there are no rows under its header", file);
      return new Verification(verifier.kind(), rows, wrongRows);
    }
  }

  /** {@return a few words for people, such as {@code all 40 games agree}} */
  @Override
  public String toString() {
    String all = rows + " " + kind;
    return wrongRows == 0 ? "all " + all + " agree" : wrongRows + " of " + all + " disagree";
  }
}
