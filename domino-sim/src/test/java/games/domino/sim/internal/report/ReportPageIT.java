package games.domino.sim.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.player.Players;
import games.domino.sim.Report;
import games.domino.sim.Tournament;
import games.domino.table.web.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The page of thirty entrants with long names, as a browser lays it out. */
@ExtendWith(Browser.Shared.class)
class ReportPageIT {
  /** The text of whatever leaves its cell or the window, or is too small to read. */
  private static final String FAULTS =
      """
      const width = document.documentElement.clientWidth;
      const faults = [];
      for (const cell of document.querySelectorAll("tbody th, tbody td:not(.plot), li, figcaption")) {
        const box = cell.getBoundingClientRect();
        const content = document.createRange();
        content.selectNodeContents(cell);
        const text = content.getBoundingClientRect();
        const size = parseFloat(getComputedStyle(cell.firstElementChild ?? cell).fontSize);
        const inside = text.left >= box.left - 1 && text.right <= box.right + 1;
        if (cell.textContent && (!inside || box.width === 0 || box.right > width || size < 11)) {
          faults.push(cell.textContent);
        }
      }
      return faults;
      """;

  private static final String TABLE_WIDTH =
      "return Math.round(document.querySelector('.heat').getBoundingClientRect().width)";
  private static final String LABELS =
      "return [...document.querySelectorAll(arguments[0])].map(label => label.innerText)";

  @BeforeAll
  static void needsABrowser() {
    Browser.assumeInstalled();
  }

  @AfterEach
  void leaveTheBrowserAsItWas(Browser browser) {
    browser.devTools.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
  }

  @Test
  void everyNameAndFigureIsWholeAtAnyWidth(Browser browser, @TempDir Path folder)
      throws IOException {
    List<String> names =
        IntStream.range(0, 30)
            .mapToObj(n -> "submissions_of_the_autumn_term/team_" + n + "/final_version/Bot.java")
            .toList();
    Tournament.Builder builder = Tournament.builder().games(10).seed(1);
    builder.entrant(names.get(0), () -> (view, random) -> null);
    names.stream().skip(1).forEach(name -> builder.entrant(name, Players::random));
    String page = Report.of(builder.build().run()).withTitle("League").html();
    browser.driver.get(Files.writeString(folder.resolve("page.html"), page).toUri().toString());

    for (int width : new int[] {320, 390, 768, 1024, 1200, 1920}) {
      browser.devTools.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
      assertThat(browser.driver.executeScript(FAULTS)).as("at %s", width).isEqualTo(List.of());
      assertThat((Long) browser.driver.executeScript(TABLE_WIDTH)).isGreaterThan(width * 9L / 10);
      for (String labels : List.of(".ranking tbody .name", ".heat bdi")) {
        List<?> shown = (List<?>) browser.driver.executeScript(LABELS, labels);
        assertThat(shown.toArray()).containsExactlyInAnyOrder(names.toArray());
      }
    }
  }
}
