package games.domino.sim.internal.report;

import static games.domino.sim.internal.report.SummarySentences.format;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import games.domino.core.Rules;
import games.domino.sim.Score;
import games.domino.sim.Sprt;
import games.domino.sim.Standing;
import games.domino.sim.Summary;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A summary as one page that needs no other file and runs no script. */
public final class HtmlReport {
  /** The distance from an even score at which the heat map's colour is deepest. */
  private static final double DEEPEST = 0.25;

  private final Html html = new Html();
  private final Summary summary;
  private final List<Standing> ranked;
  private final SummarySentences wording;

  private HtmlReport(Summary summary) {
    this.summary = summary;
    ranked = Ranking.of(summary);
    wording = new SummarySentences(summary, Html::isolated);
  }

  public static String of(
      Summary summary, String origin, @Nullable Sprt sprt, @Nullable String title) {
    HtmlReport report = new HtmlReport(summary);
    report.head(origin, title);
    report.body(sprt);
    return report.html.toString();
  }

  /** What tells the page of a run from other pages, however many games the run has played. */
  public static String mark(Rules rules, Set<Long> seeds, List<String> entrants, String origin) {
    return Hashing.sha256()
        .hashString(List.of(rules, seeds, entrants, origin).toString(), UTF_8)
        .toString();
  }

  private void head(String origin, @Nullable String title) {
    html.trusted(
        """
        <!doctype html>
        <html lang="en">
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        """);
    List<String> names = Lists.transform(summary.standings(), Standing::name);
    String mark = mark(summary.rules(), summary.gamesBySeed().keySet(), names, origin);
    html.open("meta", "name", "domino-run", "content", mark);
    String headline = wording.headline();
    html.text("title", title == null ? "Domino: " + headline : title);
    try (InputStream style = requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
      html.open("style").trusted(new String(style.readAllBytes(), UTF_8)).close("style");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    int longest = ranked.stream().mapToInt(each -> each.name().length()).max().orElseThrow();
    html.open("body", "style", "--longest-name:" + longest);
    if (title == null) {
      html.text("h1", headline);
    } else {
      html.text("h1", title).text("p", headline);
    }
  }

  private void body(@Nullable Sprt sprt) {
    if (sprt != null) {
      sentence("h2", wording.verdict(sprt));
    }
    wording.strangers().ifPresent(line -> sentence("strong", line));
    if (summary.forfeits() > 0) {
      String line = "Forfeits: " + summary.forfeits() + " of " + summary.games() + " games";
      html.open("strong").text("a", line, "href", "#forfeits").close("strong");
    }
    ranking();
    list(wording.findings());
    if (ranked.size() > 2) {
      heatMap();
    }
    if (summary.forfeits() > 0) {
      forfeits();
    }
    if (!summary.timings().isEmpty()) {
      times();
    }
    if (summary.forfeits() < summary.games()) {
      margins();
    }
  }

  /** On a narrow screen a row wraps, and each figure shows its column's label itself. */
  private void ranking() {
    List<List<String>> rows = Ranking.rows(summary);
    List<String> labels = rows.get(0);
    IntervalChart chart = new IntervalChart(summary);
    html.open("table", "class", "ranking").open("thead").open("tr");
    html.text("th", labels.get(0), "class", "rank").text("th", labels.get(1), "class", "name");
    chart.addAxis(html.open("th", "class", "plot"));
    html.close("th");
    labels.stream().skip(2).forEach(label -> html.text("th", label));
    html.close("tr").close("thead").open("tbody");
    for (int rank = 1; rank < rows.size(); rank++) {
      List<String> row = rows.get(rank);
      html.open("tr").text("td", row.get(0), "class", "rank");
      html.text("th", row.get(1), "scope", "row", "class", "name");
      chart.addRow(html.open("td", "class", "plot"), ranked.get(rank - 1));
      html.close("td");
      for (int column = 2; column < row.size(); column++) {
        html.text("td", row.get(column), "data-label", labels.get(column));
      }
      html.close("tr");
    }
    html.close("tbody").close("table");
  }

  /** The crosstable in colour. The style sheet shows as much of each cell as its width allows. */
  private void heatMap() {
    html.text("h2", "Head to head, in percent");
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
      ranked.forEach(other -> heatCell(standing, other));
      html.close("tr");
    }
    html.close("tbody").close("table");
  }

  private void heatCell(Standing one, Standing other) {
    Optional<Score> met = Ranking.between(one, other, summary);
    if (met.isEmpty()) {
      boolean itself = one.name().equals(other.name());
      html.text("td", itself ? "" : "·", "class", itself ? "self" : "unmet");
      return;
    }
    Score score = met.get();
    double depth = Math.min(Math.abs(score.value() - 0.5) / DEEPEST, 1);
    String side = score.value() < 0.5 ? "behind" : "ahead";
    String title = score + " for " + one.name() + " against " + other.name();
    html.open("td", "class", side, "style", format("--depth:%.2f", depth), "title", title);
    html.text("span", SummarySentences.wholePercent(score.value()));
    html.text("small", format("%.1f to %.1f", 100 * score.low(), 100 * score.high())).close("td");
  }

  private void forfeits() {
    html.text("h2", "Forfeits", "id", "forfeits");
    for (Standing standing : ranked) {
      if (standing.forfeits() > 0) {
        sentence("h3", wording.forfeited(standing));
        list(wording.causes(standing));
      }
    }
  }

  private void times() {
    html.text("h2", "Time").open("table", "class", "times");
    String cell = "th";
    for (List<String> row : Ranking.times(summary)) {
      html.open("tr").text(cell, row.get(0), "class", "name");
      for (String figure : row.subList(1, row.size())) {
        html.text(cell, figure);
      }
      html.close("tr");
      cell = "td";
    }
    html.close("table");
  }

  private void margins() {
    html.text("h2", "Spread of margins");
    html.text(
        "p",
        summary.rules().lowestWins()
            ? "A margin is the best other side's penalty points less the entrant's."
            : "A margin is the entrant's points less those of the best other side.");
    MarginChart chart = new MarginChart(ranked);
    html.open("div", "class", "charts");
    for (Standing standing : ranked) {
      if (standing.meanMargin().isPresent()) {
        html.open("figure").text("figcaption", standing.name());
        chart.add(html, standing);
        html.close("figure");
      }
    }
    html.close("div");
  }

  private void list(List<String> lines) {
    html.open("ul");
    lines.forEach(line -> sentence("li", line));
    html.close("ul");
  }

  /** One from the {@link SummarySentences}, which has escaped the users' text in it. */
  private void sentence(String tag, String markup) {
    html.open(tag).trusted(markup).close(tag);
  }
}
