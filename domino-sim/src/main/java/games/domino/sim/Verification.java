package games.domino.sim;

import games.domino.sim.internal.referee.Verifier;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * What the command {@code verify} finds: whether a file of recorded games, perft counts or solved
 * values agrees with the rules.
 *
 * @since 0.3.0
 */
public final class Verification {
  private final Verifier.Verdict verdict;

  private Verification(Verifier.Verdict verdict) {
    this.verdict = verdict;
  }

  /**
   * {@return the result of checking every row of a file}
   *
   * @param file a CSV with the columns {@code rules} and {@code deal}, and then {@code moves}, or
   *     {@code depth} and {@code leaves}, or {@code value}
   * @param mismatches takes a line for each cell that is wrong, with its place and both values
   * @throws IllegalArgumentException if the file cannot be read or has nothing to check
   */
  public static Verification of(Path file, Consumer<String> mismatches) {
    return new Verification(
        Verifier.verify(
            file, mismatch -> mismatches.accept(String.valueOf(mismatch.getMessage()))));
  }

  /** {@return the number of rows that were checked} */
  public long rows() {
    return verdict.rows();
  }

  /** {@return the number of rows that disagree with the rules} */
  public long wrongRows() {
    return verdict.wrongRows();
  }

  /** {@return a few words for people, such as {@code all 40 games agree}} */
  @Override
  public String toString() {
    String rows = rows() + " " + verdict.kind();
    return wrongRows() == 0 ? "all " + rows + " agree" : wrongRows() + " of " + rows + " disagree";
  }
}
