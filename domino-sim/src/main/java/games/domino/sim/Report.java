package games.domino.sim;

import static java.util.Objects.requireNonNull;

import games.domino.sim.internal.report.HtmlReport;
import games.domino.sim.internal.report.JsonReport;
import games.domino.sim.internal.report.TextReport;
import org.jspecify.annotations.Nullable;

/**
 * A summary as the commands {@code run} and {@code report} print it. Immutable.
 *
 * <pre>{@code
 * Files.writeString(page, Report.of(summary).withTitle("Spring class").html());
 * }</pre>
 *
 * @since 0.3.0
 */
public final class Report {
  private final Summary summary;
  private final @Nullable Sprt sprt;
  private final @Nullable String title;

  private Report(Summary summary, @Nullable Sprt sprt, @Nullable String title) {
    this.summary = summary;
    this.sprt = sprt;
    this.title = title;
  }

  /**
   * {@return the report of a summary}
   *
   * @param summary from a run, or from files
   */
  public static Report of(Summary summary) {
    return new Report(requireNonNull(summary), null, null);
  }

  /**
   * {@return this report, with the verdict of a sequential test}
   *
   * @param test judges all the games of the summary
   * @throws IllegalArgumentException unless there are two entrants
   */
  public Report withSprt(Sprt test) {
    Sprt.checkEntrants(summary.standings().size());
    return new Report(summary, requireNonNull(test), title);
  }

  /**
   * {@return this report, with a heading for its page}
   *
   * @param heading plain text
   */
  public Report withTitle(String heading) {
    return new Report(summary, sprt, requireNonNull(heading));
  }

  /** {@return lines for a terminal} */
  public String text() {
    return TextReport.of(summary, sprt);
  }

  /** {@return one JSON object, whose keys later releases keep} */
  public String json() {
    return JsonReport.of(summary, sprt);
  }

  /** {@return one page that needs no other file and runs no script} */
  public String html() {
    return HtmlReport.of(summary, summary.origin(), sprt, title);
  }

  /** {@return the {@link #text}} */
  @Override
  public String toString() {
    return text();
  }
}
