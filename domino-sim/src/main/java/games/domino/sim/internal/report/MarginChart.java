package games.domino.sim.internal.report;

import games.domino.sim.Standing;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Histograms of the entrants' margins, all on the same scales. */
final class MarginChart {
  private static final int WIDTH = 420;
  private static final int LEFT = 36;
  private static final int RIGHT = WIDTH - 14;
  private static final int TOP = 8;
  private static final int BOTTOM = 110;
  private static final int MAX_BINS_A_SIDE = 20;

  /** The share of games that the axis covers. The rest join the outermost bars. */
  private static final double COVERED = 0.995;

  private final int binWidth;
  private final int binsASide;
  private final double tallest;

  /** At least one of the standings must have a margin. */
  MarginChart(List<Standing> standings) {
    int reach = Math.max(reach(standings), 1);
    binWidth = (int) roundStep(Math.max((double) reach / MAX_BINS_A_SIDE, 1));
    binsASide = (reach + binWidth - 1) / binWidth;
    tallest =
        standings.stream().flatMapToDouble(each -> Arrays.stream(shares(each))).max().orElseThrow();
  }

  private static int reach(List<Standing> standings) {
    TreeMap<Integer, Long> bySize = new TreeMap<>();
    standings.forEach(
        each ->
            each.margins()
                .forEach((margin, games) -> bySize.merge(Math.abs(margin), games, Long::sum)));
    double spare = (1 - COVERED) * bySize.values().stream().mapToLong(Long::longValue).sum();
    while (bySize.lastEntry().getValue() < spare) {
      spare -= bySize.pollLastEntry().getValue();
    }
    return bySize.lastKey();
  }

  /** The share of games in each bin. Zero has the middle bin to itself, so the bins mirror. */
  private double[] shares(Standing standing) {
    double[] shares = new double[2 * binsASide + 1];
    Map<Integer, Long> margins = standing.margins();
    double total = margins.values().stream().mapToLong(Long::longValue).sum();
    margins.forEach(
        (margin, games) -> {
          int distance = Math.min((Math.abs(margin) + binWidth - 1) / binWidth, binsASide);
          shares[binsASide + Integer.signum(margin) * distance] += games / total;
        });
    return shares;
  }

  /** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least this large. */
  static double roundStep(double atLeast) {
    double power = StrictMath.pow(10, Math.floor(StrictMath.log10(atLeast)));
    double ratio = atLeast / power;
    return power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
  }

  /** Its looks come from the page's style sheet, by class. */
  void add(Html html, Standing standing) {
    String box = "0 0 " + WIDTH + " " + (BOTTOM + 22);
    html.open(
        "svg", "viewBox", box, "role", "img", "aria-label", "The margins of " + standing.name());
    double scale = (BOTTOM - TOP) / tallest;
    double step = roundStep(Math.max(tallest / 3, 0.01));
    for (int tick = 0; tick * step <= tallest; tick++) {
      double y = BOTTOM - tick * step * scale;
      html.text("path", "", "class", "grid", "d", "M" + LEFT + " " + at(y) + "H" + RIGHT);
      String label = SummarySentences.format("%.0f%%", 100 * tick * step);
      html.text("text", label, "class", "tick end", "x", at(LEFT - 4), "y", at(y));
    }
    double[] shares = shares(standing);
    double width = (double) (RIGHT - LEFT) / shares.length;
    int labelEvery = (int) roundStep(Math.max(binsASide / 4.0, 1));
    for (int bin = -binsASide; bin <= binsASide; bin++) {
      double share = shares[bin + binsASide];
      double x = LEFT + (bin + binsASide) * width;
      String style = bin < 0 ? "behind" : bin > 0 ? "ahead" : "level";
      String shape =
          SummarySentences.format(
              "M%.1f %dv%.1fh%.1fV%dz", x + 0.5, BOTTOM, -share * scale, width - 1, BOTTOM);
      html.open("path", "class", style, "d", shape);
      html.text("title", range(bin) + ": " + SummarySentences.percent(share)).close("path");
      if (bin % labelEvery == 0) {
        String label = Integer.toString(bin * binWidth);
        html.text("text", label, "class", "tick", "x", at(x + width / 2), "y", at(BOTTOM + 12));
      }
    }
    html.close("svg");
  }

  private static String at(double place) {
    return SummarySentences.format("%.1f", place);
  }

  private String range(int bin) {
    int distance = Math.abs(bin);
    String from = (bin < 0 ? "behind by " : "ahead by ") + ((distance - 1) * binWidth + 1);
    return bin == 0
        ? "level"
        : from
            + (distance == binsASide
                ? " or more"
                : binWidth > 1 ? " to " + distance * binWidth : "");
  }
}
