package games.domino.table.web;

import com.google.common.io.MoreFiles;
import com.google.common.math.Quantiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Measures first visits in Chromium, with the processor slowed. See docs/architecture.md. */
public final class SiteBenchmark {
  private static final int VISITS = 7;
  private static final int SLOWDOWN = 4;

  /** Notes when the frame with a tile to play has been drawn. */
  private static final String WATCH =
      """
      window.playable = new Promise((done) => {
        const look = () => document.querySelector("main[data-busy=false] .playable")
          ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look);
        requestAnimationFrame(look);
      });
      """;

  /** Chromium cannot slow a worker, so the worker's call is timed on the page's own thread. */
  private static final String EXPERT =
      """
      const [seed, done] = arguments;
      import(new URL("game/engine.js", location)).then(({ domino }) => {
        const times = [];
        for (let match = domino.Match.start("draw", seed); !match.isOver(); ) {
          const start = performance.now();
          const move = domino.choose("expert", match.view(), 1n);
          if (match.legalMoves().length > 1) times.push(performance.now() - start);
          match = match.play(move);
        }
        done(times);
      });
      """;

  private SiteBenchmark() {}

  public static void main(String[] args) throws IOException {
    Path root = Files.createTempDirectory("domino-site");
    Site.packaged().writeTo(root.resolve("table"));
    List<Double> kilobytes = new ArrayList<>();
    List<Double> starts = new ArrayList<>();
    List<Double> answers = new ArrayList<>();
    for (int visit = 0; visit < VISITS; visit++) {
      // A browser of its own has nothing cached or compiled.
      try (FileHost host = new FileHost(root);
          Browser browser = new Browser()) {
        TablePage page = new TablePage(browser);
        page.reset();
        page.beforeEachPage(WATCH);
        browser.devTools.executeCdpCommand(
            "Emulation.setCPUThrottlingRate", Map.of("rate", SLOWDOWN));
        page.moveTo(host.address("table"));
        page.visit("opponent=expert&seed=0");
        starts.add(number(page.driver.executeAsyncScript("playable.then(arguments[0])")));
        page.driver.executeAsyncScript("navigator.serviceWorker.ready.then(() => arguments[0]())");
        kilobytes.add(host.bytesSent.get() / 1000.0);
        for (Object time : (List<?>) page.driver.executeAsyncScript(EXPERT, visit)) {
          answers.add(number(time));
        }
      }
    }
    MoreFiles.deleteRecursively(root);
    print("first visit, KB with gzip", kilobytes, 1500);
    print("until a tile can be played, ms", starts, 3000);
    print("a choice of expert in draw, ms", answers, 1000);
  }

  private static double number(Object number) {
    return ((Number) number).doubleValue();
  }

  private static void print(String what, List<Double> figures, int budget) {
    System.out.printf(
        Locale.ROOT,
        "%-32s median %5.0f, most %5.0f of %d; budget %d%n",
        what,
        Quantiles.median().compute(figures),
        Collections.max(figures),
        figures.size(),
        budget);
  }
}
