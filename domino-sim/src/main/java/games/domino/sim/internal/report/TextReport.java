package games.domino.sim.internal.report;

import static games.domino.sim.internal.report.SummarySentences.format;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import games.domino.sim.Score;
import games.domino.sim.Sprt;
import games.domino.sim.Standing;
import games.domino.sim.Summary;
import games.domino.sim.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A summary for a terminal. */
public final class TextReport {
  /** With more entrants, the crosstable would not fit a terminal with its intervals. */
  private static final int MAX_ENTRANTS_IN_FULL = 6;

  private static final int LEADERS_SHOWN = 3;

  private TextReport() {}

  public static String of(Summary summary, @Nullable Sprt sprt) {
    List<Standing> ranked = Ranking.of(summary);
    List<String> blocks = new ArrayList<>();
    SummarySentences wording = new SummarySentences(summary, Text::isolated);
    blocks.add(wording.headline());
    if (sprt != null) {
      blocks.add(wording.verdict(sprt));
    }
    blocks.add(aligned(Ranking.rows(summary), 1));
    wording.strangers().ifPresent(blocks::add);
    if (summary.forfeits() > 0) {
      blocks.add(forfeits(summary, wording));
    }
    if (ranked.size() > 2) {
      blocks.add(aligned(crosstable(summary, ranked), 1));
    }
    if (!summary.timings().isEmpty()) {
      blocks.add(aligned(Ranking.times(summary), 0));
    }
    blocks.add(String.join("\n", wording.findings()));
    return String.join("\n\n", blocks).strip() + "\n";
  }

  /** The standing so far, in a few words. */
  public static String standing(Summary summary, @Nullable Sprt sprt) {
    if (summary.elo().isEmpty()) {
      return Ranking.of(summary).stream()
          .limit(LEADERS_SHOWN)
          .map(
              each ->
                  Text.isolated(each.name())
                      + format(" %+.0f", each.rating().orElseThrow().value()))
          .collect(joining(", "));
    }
    Standing first = summary.standings().get(0);
    String test = sprt == null ? "" : format("LLR %.2f, ", sprt.llr(summary));
    return test + Text.isolated(first.name()) + " " + first.score();
  }

  private static String forfeits(Summary summary, SummarySentences wording) {
    List<String> lines = new ArrayList<>();
    for (Standing standing : summary.standings()) {
      if (standing.forfeits() > 0) {
        lines.add("FORFEITS: " + wording.forfeited(standing));
        wording.causes(standing).forEach(cause -> lines.add("  " + cause));
      }
    }
    return String.join("\n", lines);
  }

  /** Each row's score against each column, in percent. */
  private static List<List<String>> crosstable(Summary summary, List<Standing> ranked) {
    List<List<String>> rows = new ArrayList<>();
    List<String> header = new ArrayList<>(List.of("#", "score against"));
    rows.add(header);
    for (Standing standing : ranked) {
      String rank = Integer.toString(rows.size());
      header.add("#" + rank);
      List<String> row = new ArrayList<>(List.of(rank, standing.name()));
      for (Standing other : ranked) {
        row.add(
            Ranking.between(standing, other, summary)
                .map(score -> cell(score, ranked.size()))
                .orElse("-"));
      }
      rows.add(row);
    }
    return rows;
  }

  private static String cell(Score score, int entrants) {
    return entrants > MAX_ENTRANTS_IN_FULL
        ? SummarySentences.wholePercent(score.value())
        : format("%.1f (%.1f-%.1f)", 100 * score.value(), 100 * score.low(), 100 * score.high());
  }

  private static String aligned(List<List<String>> rows, int nameColumn) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      List<String> cells = new ArrayList<>();
      for (int column = 0; column < widths.length; column++) {
        cells.add(
            column == nameColumn
                ? Text.isolated(Strings.padEnd(row.get(column), widths[column], ' '))
                : Strings.padStart(row.get(column), widths[column], ' '));
      }
      lines.add(String.join("  ", cells));
    }
    return String.join("\n", lines);
  }
}
