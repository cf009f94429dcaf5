package games.domino.table.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import games.domino.table.DominoJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The site as it is written to a folder, on a host that only serves files. */
class StaticSiteIT extends BrowserFixture {
  private static final String TILES = "#line .tile, #hand button";

  @TempDir Path root;
  private FileHost host;

  @BeforeEach
  void startHost() throws IOException {
    host = new FileHost(root);
    page.moveTo(host.address("a"));
  }

  @AfterEach
  void stopHost() {
    host.close();
  }

  @Test
  void afterOneSmallVisitItCanBeInstalledAndPlaysWithoutItsHost(Browser browser) throws Exception {
    String folder = root.resolve("games/my table").toString();
    assertThat(DominoJar.start(List.of(), "serve", "--out", folder).waitFor()).isZero();
    page.moveTo(host.address("games/my%20table"));
    page.open("opponent=learned&seed=0");
    page.click(".playable");
    List<String> tiles = page.names(TILES);
    awaitServiceWorker();
    assertThat(host.bytesSent).hasValueLessThan(1_500_000);
    assertThat(browser.devTools.executeCdpCommand("Page.getInstallabilityErrors", Map.of()))
        .containsEntry("installabilityErrors", List.of());

    host.close();
    page.closeTab();
    page.follow("");
    assertThat(page.names(TILES)).hasSameElementsAs(tiles);
    page.playUntil("#tray.over");
  }

  @Test
  void aNewReleaseReplacesTheOldWithoutDisturbingAGameOrAnotherSite() throws IOException {
    publish("a", "first");
    publish("a/b", "inner");
    page.moveTo(host.address("a/b"));
    page.open("rules=cuban");
    awaitServiceWorker();
    page.moveTo(host.address("a"));
    page.follow("pace=0");
    assertThat(page.text("#game-name")).startsWith("Draw");
    awaitServiceWorker();
    // With this seed there is a tile to play, on which the hint shows.
    page.follow("seed=0&pace=0");
    page.click("#hint");
    page.await(".chance");
    List<String> tiles = page.names(TILES);

    publish("a", "second");
    assertThat(update()).isEqualTo("activated");
    assertThat(release()).isEqualTo("first");
    assertThat(page.names(".chance")).isNotEmpty();

    host.close();
    page.reload();
    assertThat(release()).isEqualTo("second");
    assertThat(page.names(TILES)).hasSameElementsAs(tiles);
    assertThat(page.driver.executeAsyncScript("caches.keys().then(arguments[0])"))
        .asInstanceOf(LIST)
        .hasSize(2);
    page.moveTo(host.address("a/b"));
    page.follow("");
    assertThat(release()).isEqualTo("inner");
    assertThat(page.text("#game-name")).startsWith("Cuban");
  }

  @Test
  void aReleaseThatIsHalfUploadedWaitsAndAWholeOneRenewsAnUntouchedPage() throws IOException {
    publish("a", "first");
    page.open("seed=0");
    awaitServiceWorker();
    page.visit("seed=0");
    page.await(".playable");

    publish("a", "second");
    Path script = root.resolve("a/main.js");
    byte[] whole = Files.readAllBytes(script);
    Files.writeString(script, "// cut short");
    assertThat(update()).isEqualTo("redundant");

    Files.write(script, whole);
    page.driver.executeScript("navigator.serviceWorker.ready.then((each) => each.update())");
    page.awaitAcrossReloads("[data-release=second] .playable");
    assertThat(page.console()).allMatch(message -> message.contains("main.js"));
  }

  @Test
  void aBrowserWithoutWasmGcIsToldSo() throws Exception {
    publish("a", "first");
    AutoCloseable old = page.beforeEachPage("WebAssembly.validate = () => false;");
    try (old) {
      page.open("lang=es");
      assertThat(page.text("#notice")).contains("Este navegador es muy antiguo", "WasmGC");
    }
  }

  /** Writes a release whose page knows its name. */
  private void publish(String folder, String name) throws IOException {
    SortedMap<String, byte[]> sources = Site.sources();
    String main = new String(sources.get("main.js"), UTF_8);
    sources.put(
        "main.js", (main + "document.body.dataset.release = '" + name + "';").getBytes(UTF_8));
    new Site(sources).writeTo(root.resolve(folder));
  }

  private String release() {
    return page.find("body").getDomAttribute("data-release");
  }

  private void awaitServiceWorker() {
    page.driver.executeAsyncScript(
        """
        const own = new URL("service-worker.js", location).href;
        const look = () => {
          const worker = navigator.serviceWorker.controller;
          worker?.scriptURL === own && worker.state === "activated" ? arguments[0]() : setTimeout(look, 10);
        };
        look();
        """);
  }

  /** Has the browser look for a release, and tells what became of it. */
  private Object update() {
    return page.driver.executeAsyncScript(
        """
        navigator.serviceWorker.ready.then((registration) => registration.update()).then((found) => {
          const worker = found.installing ?? found.waiting ?? found.active;
          const look = () =>
            /activated|redundant/.test(worker.state) ? arguments[0](worker.state) : setTimeout(look, 10);
          look();
        });
        """);
  }
}
