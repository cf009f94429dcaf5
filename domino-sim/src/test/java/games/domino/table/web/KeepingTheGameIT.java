package games.domino.table.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** All the ways in which a game that is under way might be lost. */
class KeepingTheGameIT extends BrowserFixture {
  private static final String TILES = "#line .tile, #hand button";
  private static final String SAVED = "#saved-games li";

  private List<String> tiles;

  @BeforeEach
  void makeAMove() {
    page.open("seed=0");
    page.click(".playable");
    tiles = tiles();
    assertThat(page.names("#line .tile")).hasSize(2);
  }

  @Test
  void aClosedTabKeepsItWithTheTallyTheLanguageAndThePace() {
    page.playUntil("#tray.over");
    page.click("#next");
    page.choose("pace", "400");
    page.choose("language", "es");
    assertThat(page.driver.getCurrentUrl()).endsWith("?seed=0&pace=400&lang=es");
    List<String> nextRound = tiles();
    String score = page.text("#score");
    assertThat(score).contains("rondas 1–0");

    page.closeTab();
    page.follow("");
    assertThat(tiles()).isEqualTo(nextRound);
    assertThat(page.text("#score")).isEqualTo(score);
    page.click("#settings");
    assertThat(page.find("#pace").getDomProperty("value")).isEqualTo("400");
  }

  @Test
  void aLinkWithOtherSettingsDealsAnotherAndEachBookmarkFindsItsOwn() {
    page.follow("rules=cuban");
    List<String> cuban = tiles();
    page.closeTab();
    page.follow("");
    assertThat(tiles()).isEqualTo(tiles);
    page.follow("rules=Cuban&opponent=heaviest");
    assertThat(tiles()).isEqualTo(cuban);
    page.follow("seed=0");
    assertThat(tiles()).isEqualTo(tiles);
  }

  @Test
  void twoTabsThatPlayOnFromOneGameKeepOneEach() {
    String first = page.driver.getWindowHandle();
    page.openTab();
    page.follow("seed=0");
    assertThat(tiles()).isEqualTo(tiles);
    page.playUntil("#line > :nth-child(6)");
    List<String> further = tiles();
    page.driver.close();

    page.driver.switchTo().window(first);
    page.await("#remedy:not([hidden])");
    page.reload();
    assertThat(tiles()).isEqualTo(tiles);
    assertThat(page.text("#notice")).contains("gone on in another tab");
    page.click("#undo");
    page.reload();
    assertThat(page.names("#line .tile")).isEmpty();
    page.openSetup();
    page.click(SAVED + " button");
    assertThat(tiles()).isEqualTo(further);
  }

  @Test
  void aTabThatWasLeftBehindCanCatchUp() {
    String first = page.driver.getWindowHandle();
    page.openTab();
    page.follow("");
    page.playUntil("#line > :nth-child(4)");
    List<String> further = tiles();
    page.driver.close();
    page.driver.switchTo().window(first);
    page.await("#remedy:not([hidden])");
    page.click("#remedy");
    assertThat(tiles()).isEqualTo(further);
  }

  @Test
  void aNewGameLeavesItInTheListUntilItIsDeletedOnAYes() {
    page.openSetup();
    page.find("[name=seed]").sendKeys("9999999999999999999");
    page.click("#start");
    assertThat(page.text("#setup-error")).startsWith("“09999999999999999999” is not a seed.");
    page.find("[name=seed]").clear();
    page.click("[name=rules][value=cuban]");
    page.click("#start");
    page.await("body[data-set='9']");

    page.openSetup();
    page.click(SAVED + " :last-child[aria-label]");
    page.click("#keep");
    assertThat(page.text(SAVED)).startsWith("Draw · Heaviest");
    page.click(SAVED + " :last-child[aria-label]");
    page.click("#abandon");
    assertThat(page.names(SAVED)).isEmpty();
  }

  @Test
  void whatIsDamagedOrNewerIsNamedAndLeftAlone() throws IOException {
    String whole = fixture("rounds");
    Map<String, String> unreadable =
        Map.of(
            "cut", whole.substring(0, whole.length() / 2),
            "newer", whole.replace("domino-table/1", "domino-table/2"),
            "tally", whole.replaceFirst("\"wins\":\\[", "$0-0.5,"),
            "opponent", whole.replace("level:n=3", "nobody"),
            "null", "null");
    store(unreadable);
    page.follow("pace=0");
    assertThat(page.text("#notice")).contains("damaged, or comes from a newer release");
    page.playUntil("#undo:enabled, #tray.over");
    page.openSetup();
    assertThat(page.names(SAVED + " :disabled")).hasSize(unreadable.size());
    unreadable.forEach(
        (id, text) ->
            assertThat(page.driver.executeScript("return localStorage[arguments[0]]", key(id)))
                .isEqualTo(text));
  }

  @Test
  void gamesThatWereStoredByTheFirstReleaseOfTheFormatOpenWhole() throws IOException {
    store(Map.of("1", fixture("rounds"), "2", fixture("match")));
    page.follow("rules=block&opponent=level:n=3&seed=7&pace=0");
    assertThat(page.text("#score")).isEqualToIgnoringWhitespace("You 53 Computer 0 rounds 2–0");
    assertThat(page.names("#hand button"))
        .containsExactly("1-4", "3-3", "0-2", "3-5", "3-6", "4-5");
    page.follow("rules=mexican-train:players=2,hand=5&pace=0");
    assertThat(page.text("#score"))
        .isEqualToIgnoringWhitespace("You 0 Computer 55 round 2 of 13 · lowest wins");
    assertThat(page.names("#hand button")).containsExactly("5-7", "8-10", "1-4", "9-12");
  }

  @Test
  void playGoesOnWhenStorageIsFullAndAReloadStillKeepsIt() {
    page.driver.executeScript(
        """
        for (let size = 1 << 23, key = 0; size > 0; key++) {
          try { localStorage.setItem(key, "x".repeat(size)); } catch (full) { size >>= 1; }
        }
        """);
    page.playUntil("#notice:not([hidden])");
    assertThat(page.text("#notice")).contains("storage is full or off");
    page.playUntil("#line > :nth-child(6)");
    List<String> further = tiles();
    page.reload();
    assertThat(tiles()).isEqualTo(further);
  }

  @Test
  void playGoesOnWhereStorageIsForbidden() throws Exception {
    page.forget();
    AutoCloseable forbidden =
        page.beforeEachPage(
            """
            for (const name of ["localStorage", "sessionStorage"]) {
              Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
            }
            """);
    try (forbidden) {
      page.follow("seed=0&pace=0");
      assertThat(page.text("#notice")).contains("storage is full or off");
      page.click(".playable");
      page.choose("language", "pt");
      assertThat(tiles()).isEqualTo(tiles);
      assertThat(page.text("#draw")).isEqualTo("Comprar");

      page.openSetup();
      page.click("#start");
      page.click("#keep");
      assertThat(tiles()).isEqualTo(tiles);
    }
  }

  @Test
  void aWorkerThatFailsIsReplacedAndPlayGoesOn() {
    page.click("#undo");
    page.driver.executeScript(
        """
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function () {
          Worker.prototype.postMessage = post;
          this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
        };
        """);
    page.click(".playable");
    assertThat(page.text("#notice")).contains("The game stands as it was.", "out of memory");
    page.click("#remedy");
    assertThat(tiles()).isEqualTo(tiles);
  }

  private List<String> tiles() {
    return page.names(TILES).stream().sorted().toList();
  }

  /** Leaves only these games in the browser. */
  private void store(Map<String, String> games) {
    page.driver.executeScript("localStorage.clear(); sessionStorage.clear();");
    games.forEach(
        (id, text) ->
            page.driver.executeScript("localStorage.setItem(...arguments)", key(id), text));
  }

  private static String key(String id) {
    return "domino:/:game:" + id;
  }

  private static String fixture(String name) throws IOException {
    return Resources.toString(Resources.getResource("browser-storage/1/" + name + ".json"), UTF_8);
  }
}
