package games.domino.sim.internal.report;

import static games.domino.sim.internal.report.SummarySentences.format;

import games.domino.sim.Score;
import games.domino.sim.Standing;
import games.domino.sim.Summary;
import java.util.List;

/**
 * Each entrant's rating, or the score of one of two, as a dot with an error bar. It is drawn a row
 * at a time and in percent of the width, so that it stretches beside names of any length.
 */
final class IntervalChart {
  private static final int MAX_STEPS = 5;

  private record Bar(double low, double value, double high) {
    static Bar of(Standing standing) {
      Score score = standing.score();
      return standing
          .rating()
          .map(rating -> new Bar(rating.low(), rating.value(), rating.high()))
          .orElse(new Bar(score.low(), score.value(), score.high()));
    }
  }

  private final boolean rated;

  /** Where equally strong entrants would be, which the chart always shows. */
  private final double even;

  private final double step;
  private final long firstTick;
  private final long lastTick;

  IntervalChart(Summary summary) {
    rated = summary.elo().isEmpty();
    even = rated ? 0 : 0.5;
    // A bot that lost everything would squeeze all others into a corner.
    List<Standing> ordinary =
        summary.standings().stream().filter(each -> !each.isUnbounded()).toList();
    List<Bar> bars =
        (ordinary.size() > 1 ? ordinary : summary.standings()).stream().map(Bar::of).toList();
    double low = bars.stream().mapToDouble(Bar::low).reduce(even, Math::min);
    double high = bars.stream().mapToDouble(Bar::high).reduce(even, Math::max);
    step = MarginChart.roundStep(Math.max((high - low) / MAX_STEPS, rated ? 1 : 0.001));
    firstTick = (long) Math.floor(low / step);
    lastTick = (long) Math.ceil(high / step);
  }

  void addAxis(Html html) {
    html.open("svg", "role", "img", "aria-label", rated ? "Ratings" : "Scores");
    for (long tick = firstTick; tick <= lastTick; tick++) {
      html.text("text", label(tick * step), "class", "tick", "x", x(tick * step), "y", "50%");
    }
    html.close("svg");
  }

  private String label(double value) {
    return rated ? format("%.0f", value) : format(step < 0.01 ? "%.1f%%" : "%.0f%%", 100 * value);
  }

  void addRow(Html html, Standing standing) {
    Bar bar = Bar.of(standing);
    html.open("svg", "aria-hidden", "true");
    for (long tick = firstTick; tick <= lastTick; tick++) {
      line(html, "grid", tick * step, "0", tick * step, "100%");
    }
    line(html, "even", even, "0", even, "100%");
    line(html, "interval", bar.low, "50%", bar.high, "50%");
    if (bar.value < firstTick * step) {
      html.text("text", "← off the scale", "class", "beyond", "x", "0", "y", "50%");
    } else if (bar.value > lastTick * step) {
      html.text("text", "off the scale →", "class", "beyond end", "x", "100%", "y", "50%");
    } else {
      html.text("circle", "", "cx", x(bar.value), "cy", "50%", "r", "4");
    }
    html.close("svg");
  }

  private void line(Html html, String style, double from, String top, double to, String bottom) {
    html.text("line", "", "class", style, "x1", x(from), "y1", top, "x2", x(to), "y2", bottom);
  }

  private String x(double value) {
    double part = (value / step - firstTick) / (lastTick - firstTick);
    return format("%.2f%%", 100 * Math.min(Math.max(part, 0), 1));
  }
}
