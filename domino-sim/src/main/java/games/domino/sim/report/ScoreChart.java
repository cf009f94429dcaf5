package games.domino.sim.report;

import com.google.common.base.Ascii;
import games.domino.sim.Score;
import games.domino.sim.Standing;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Each entrant's score as a dot with an error bar. */
final class ScoreChart {
  private static final int WIDTH = 860;
  private static final int LEFT = 190;
  private static final int RIGHT = WIDTH - 70;
  private static final int ROW = 30;

  private ScoreChart() {}

  /** {@code even} is the score of equally strong entrants, which the chart always shows. */
  static String of(List<Standing> ranked, double even) {
    double low =
        Math.min(even, ranked.stream().mapToDouble(each -> each.score().low()).min().orElseThrow());
    double high =
        Math.max(
            even, ranked.stream().mapToDouble(each -> each.score().high()).max().orElseThrow());
    double step = Svg.roundStep(Math.max((high - low) / 8, 0.001));
    int first = (int) Math.floor(low / step);
    int last = (int) Math.ceil(high / step);
    DoubleUnaryOperator x =
        score -> LEFT + (RIGHT - LEFT) * (score / step - first) / (last - first);

    int bottom = ranked.size() * ROW;
    Svg svg = new Svg(WIDTH, bottom + 22, "Each entrant's score with its 95% interval");
    for (int tick = first; tick <= last; tick++) {
      double at = x.applyAsDouble(tick * step);
      svg.line("grid", at, 0, at, bottom);
      svg.text(
          "tick",
          at,
          bottom + 14,
          Wording.format(step < 0.01 ? "%.1f%%" : "%.0f%%", 100 * tick * step));
    }
    svg.line("even", x.applyAsDouble(even), 0, x.applyAsDouble(even), bottom);
    for (int rank = 0; rank < ranked.size(); rank++) {
      Score score = ranked.get(rank).score();
      double y = (rank + 0.5) * ROW;
      double from = x.applyAsDouble(score.low());
      double to = x.applyAsDouble(score.high());
      svg.text("name", LEFT - 14, y, Ascii.truncate(ranked.get(rank).name(), 24, "..."));
      svg.line("interval", from, y, to, y);
      svg.line("interval", from, y - 7, from, y + 7);
      svg.line("interval", to, y - 7, to, y + 7);
      svg.dot(x.applyAsDouble(score.value()), y);
      svg.text("value", to + 8, y, Wording.percent(score.value()));
    }
    return svg.end();
  }
}
