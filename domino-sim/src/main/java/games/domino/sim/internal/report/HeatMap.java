package games.domino.sim.internal.report;

import static games.domino.sim.internal.report.SummarySentences.format;

import games.domino.sim.Score;
import games.domino.sim.Standing;
import games.domino.sim.Summary;
import java.util.List;
import java.util.Optional;

/** The crosstable in colour. The style sheet shows as much of each cell as its width allows. */
final class HeatMap {
  /** The distance from an even score at which the colour is deepest. */
  private static final double DEEPEST = 0.25;

  private HeatMap() {}

  static void add(Html html, Summary summary, List<Standing> ranked) {
    html.text(
        "p",
        "Each entrant's score against the others, who go by their numbers: blue above 50, and orange below."
            + (Ranking.allHaveMet(summary) ? "" : " A dot marks two that never met."));
    html.open("table", "class", "heat", "style", "--entrants:" + ranked.size());
    html.open("thead").open("tr").text("th", "score against", "class", "name");
    for (int rank = 1; rank <= ranked.size(); rank++) {
      html.open("th", "scope", "col", "title", ranked.get(rank - 1).name());
      html.text("span", Integer.toString(rank)).close("th");
    }
    html.close("tr").close("thead").open("tbody");
    for (int rank = 1; rank <= ranked.size(); rank++) {
      Standing standing = ranked.get(rank - 1);
      html.open("tr").open("th", "scope", "row", "class", "name");
      html.text("span", Integer.toString(rank), "class", "rank").text("bdi", standing.name());
      html.close("th");
      ranked.forEach(other -> addCell(html, standing, other, summary));
      html.close("tr");
    }
    html.close("tbody").close("table");
  }

  private static void addCell(Html html, Standing one, Standing other, Summary summary) {
    Optional<Score> met = Ranking.between(one, other, summary);
    if (met.isEmpty()) {
      boolean itself = one.name().equals(other.name());
      html.text("td", itself ? "" : "·", "class", itself ? "self" : "unmet");
      return;
    }
    Score score = met.get();
    double depth = Math.min(Math.abs(score.value() - 0.5) / DEEPEST, 1);
    html.open(
        "td",
        "class",
        score.value() < 0.5 ? "behind" : "ahead",
        "style",
        format("--depth:%.2f", depth),
        "title",
        score + " for " + one.name() + " against " + other.name());
    html.text("span", SummarySentences.wholePercent(score.value()));
    html.text("small", format("%.1f to %.1f", 100 * score.low(), 100 * score.high())).close("td");
  }
}
