package games.domino.sim.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.html.HtmlEscapers;
import games.domino.sim.Sprt;
import games.domino.sim.Standing;
import games.domino.sim.Summary;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A summary as one page that needs no other file and runs no script. */
public final class HtmlReport {
  private final StringBuilder page = new StringBuilder();

  private HtmlReport() {}

  public static String of(Summary summary, @Nullable Sprt sprt) throws IOException {
    HtmlReport report = new HtmlReport();
    report.head(Wording.headline(summary));
    report.body(summary, sprt);
    return report.page.toString();
  }

  private void head(String title) throws IOException {
    page.append(
        """
        <!doctype html>
        <html lang="en">
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        """);
    element("title", "Domino: " + title);
    try (InputStream style = requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
      page.append("<style>\n").append(new String(style.readAllBytes(), UTF_8)).append("</style>\n");
    }
  }

  private void body(Summary summary, @Nullable Sprt sprt) {
    List<Standing> ranked = Wording.ranked(summary);
    element("h1", Wording.headline(summary));
    Wording.forfeits(summary).forEach(line -> element("strong", line));
    table(Wording.ranking(summary));
    page.append("<ul>\n");
    Wording.findings(summary, sprt).forEach(line -> element("li", line));
    page.append("</ul>\n");

    element("h2", "Scores, with 95% intervals");
    page.append(ScoreChart.of(ranked, 1.0 / summary.rules().sides()));
    if (ranked.size() > 2) {
      element("h2", "Head to head, in percent");
      table(Wording.crosstable(summary));
    }
    if (summary.forfeits() < summary.games()) {
      element("h2", "Spread of margins");
      element(
          "p",
          summary.rules().lowestWins()
              ? "A margin is the best other side's penalty points less the entrant's."
              : "A margin is the entrant's points less those of the best other side.");
      MarginChart chart = new MarginChart(ranked);
      page.append("<div class=\"charts\">\n");
      for (Standing standing : ranked) {
        page.append("<figure>\n");
        element("figcaption", standing.name());
        page.append(chart.of(standing)).append("</figure>\n");
      }
      page.append("</div>\n");
    }
  }

  private void table(List<List<String>> rows) {
    page.append("<div class=\"scroll\"><table>\n");
    String cell = "th";
    for (List<String> row : rows) {
      page.append("<tr>");
      for (String text : row) {
        element(cell, text);
      }
      page.append("</tr>\n");
      cell = "td";
    }
    page.append("</table></div>\n");
  }

  private void element(String tag, String text) {
    page.append("<" + tag + ">" + HtmlEscapers.htmlEscaper().escape(text) + "</" + tag + ">\n");
  }
}
