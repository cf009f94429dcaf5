package games.domino.sim.report;

import com.google.common.base.Strings;
import games.domino.sim.Sprt;
import games.domino.sim.Summary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A summary for a terminal. */
public final class TextReport {
  private static final int NAME_COLUMN = 1;

  private TextReport() {}

  public static String of(Summary summary, @Nullable Sprt sprt) {
    List<String> blocks = new ArrayList<>();
    blocks.add(Wording.headline(summary));
    blocks.add(aligned(Wording.ranking(summary)));
    if (summary.forfeits() > 0) {
      blocks.add(String.join("\n", Wording.forfeits(summary)));
    }
    if (summary.standings().size() > 2) {
      blocks.add(aligned(Wording.crosstable(summary)));
    }
    blocks.add(String.join("\n", Wording.findings(summary, sprt)));
    return String.join("\n\n", blocks).strip() + "\n";
  }

  private static String aligned(List<List<String>> rows) {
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
            column == NAME_COLUMN
                ? Strings.padEnd(row.get(column), widths[column], ' ')
                : Strings.padStart(row.get(column), widths[column], ' '));
      }
      lines.add(String.join("  ", cells));
    }
    return String.join("\n", lines);
  }
}
