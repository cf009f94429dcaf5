package games.domino.table;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;

/** Fits text into 80 columns. */
final class TextRows {
  private static final int WIDTH = 79;
  private static final int LABEL_WIDTH = 10;

  /** What is left of a row beside its label. */
  static final int ROOM = WIDTH - LABEL_WIDTH;

  private TextRows() {}

  /** Wraps between cells. With no cells there is no row. */
  static List<String> labelled(String label, List<String> cells, String gap) {
    return fill(Strings.padEnd(label, LABEL_WIDTH, ' '), cells, gap);
  }

  /** Wraps between words. */
  static List<String> wrap(String text) {
    return text.length() <= WIDTH ? List.of(text) : fill("", Splitter.on(' ').split(text), " ");
  }

  /** Wraps between cells, and lines the later rows up under the first cell. */
  static List<String> fill(String start, Iterable<String> cells, String gap) {
    List<String> rows = new ArrayList<>();
    for (String cell : cells) {
      int last = rows.size() - 1;
      if (last >= 0 && rows.get(last).length() + gap.length() + cell.length() <= WIDTH) {
        rows.set(last, rows.get(last) + gap + cell);
      } else {
        rows.add((last < 0 ? start : " ".repeat(start.length())) + cell);
      }
    }
    rows.replaceAll(String::stripTrailing);
    return rows;
  }
}
