package games.domino.table.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** All the ways in which a game that is under way might be lost. */
class KeepingTheGameIT extends BrowserFixture {
  private static final String LINE = "#line .tile";
  private static final String PLAYABLE = "#hand button:enabled";

  private List<String> line;

  @BeforeEach
  void makeAMove() {
    page.open("seed=0");
    page.click(PLAYABLE);
    line = page.names(LINE);
    assertThat(line).hasSize(2);
  }

  @Test
  void aReloadKeepsItAndADuplicatedTabGetsItsOwn() {
    assertKept();
    String first = page.driver.getWindowHandle();
    Object entry = page.driver.executeScript("return history.state");
    page.driver.switchTo().newWindow(WindowType.TAB);
    page.open("seed=0");
    page.driver.executeScript("history.replaceState(arguments[0], '')", entry);
    page.reload();
    assertThat(page.names(LINE)).isEmpty();
    page.click(PLAYABLE);
    page.click("#undo");
    page.driver.close();

    page.driver.switchTo().window(first);
    assertKept();
  }

  @Test
  void aReloadKeepsItThoughTheLockNeverComes() throws Exception {
    AutoCloseable slowDevice =
        page.beforeEachPage("navigator.locks.request = () => new Promise(() => {});");
    try (slowDevice) {
      assertKept();
    }
  }

  @Test
  void thePaceAndTheLanguageLeaveItAlone() {
    page.choose("pace", "400");
    page.choose("language", "es");
    assertThat(page.driver.getCurrentUrl()).endsWith("?seed=0&pace=400&lang=es");
    assertKept();
  }

  @Test
  void aNewGameThatFailsLeavesItAlone() {
    page.openSetup();
    page.find("[name=seed]").sendKeys("9999999999999999999");
    page.click("#start");
    page.await("#setup-error:not([hidden])");
    assertThat(page.text("#setup-error")).startsWith("“09999999999999999999” is not a seed.");
    assertThat(page.names(":focus")).containsExactly("start");
    assertThat(page.console()).singleElement().asString().contains("400");

    page.driver.executeScript("window.fetch = () => Promise.reject(new TypeError('offline'))");
    page.click("#start");
    assertThat(page.text("#setup-error")).startsWith("The server does not answer.");
    assertKept();
  }

  @Test
  void itIsAbandonedOnlyOnAYesEvenIfAReloadCouldNotFetchIt() throws Exception {
    AutoCloseable firstRequestFails =
        page.beforeEachPage(
            """
            const online = window.fetch;
            window.fetch = () => {
              window.fetch = online;
              return Promise.reject(new TypeError("offline"));
            };
            """);
    try (firstRequestFails) {
      page.reload();
    }
    askForCuban();
    page.click("#keep");
    assertKept();
    askForCuban();
    page.click("#abandon");
    page.await("body[data-set='9']");
    assertThat(page.driver.getCurrentUrl()).contains("rules=cuban");
  }

  @Test
  void aCancelledDealStaysCancelledThoughTheFormIsOpenAgain() {
    page.openSetup();
    page.driver.executeScript(
        """
        const online = window.fetch;
        window.fetch = async (...request) => {
          const game = await (await online(...request)).json();
          document.body.classList.add("dealt");
          return { ok: true, json: () => new Promise((done) => (window.answer = () => done(game))) };
        };
        """);
    page.click("#start");
    page.await(".dealt");
    page.press(Keys.ESCAPE);
    page.openSetup();
    page.driver.executeScript("answer()");
    assertThat(page.names("dialog[open]")).containsExactly("setup-dialog");
  }

  @Test
  void aSilentServerIsWaitedForAndThenReported() {
    page.driver.executeScript(
        """
        const [fetch, timeout] = [window.fetch, AbortSignal.timeout];
        const limit = new AbortController();
        AbortSignal.timeout = () => limit.signal;
        window.fetch = (_, { signal }) => new Promise((_, fail) => (signal.onabort = fail));
        window.runOutOfTime = () => {
          [window.fetch, AbortSignal.timeout] = [fetch, timeout];
          limit.abort();
        };
        """);
    page.find("#undo").click();
    page.await(".overdue");
    assertThat(page.text("#status"))
        .contains("Waiting for the server…")
        .doesNotContain("Your turn");
    page.driver.executeScript("runOutOfTime()");
    page.settle();
    assertThat(page.text("#notice")).startsWith("The server does not answer.");
    assertThat(page.text("#prompt")).isEqualTo("The game waits until the server answers.");
    page.click("#retry");
    assertThat(page.find("#notice").isDisplayed()).isFalse();
    assertThat(page.names(LINE)).hasSameElementsAs(line);
  }

  @Test
  void oneThatTheServerHasLostIsReplaced() {
    page.driver.executeScript("history.replaceState({id: 'gone'}, '')");
    page.reload();
    assertThat(page.text("#notice")).contains("no longer has that game");
    assertThat(page.names("#hand button")).hasSize(7);
    assertThat(page.console()).singleElement().asString().contains("404");
  }

  private void askForCuban() {
    page.openSetup();
    page.click("[name=rules][value=cuban]");
    page.click("#start");
    page.await("#abandon-dialog[open]");
  }

  private void assertKept() {
    page.reload();
    assertThat(page.names(LINE)).hasSameElementsAs(line);
  }
}
