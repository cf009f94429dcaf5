package games.domino.sim.table.web;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.player.Players;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** All that the page does besides plain play. */
class ControlsIT extends BrowserFixture {
  private static final String LINE = "#line .tile";
  private static final String HAND = "#hand button";
  private static final int MOST_PRESSES = 60;

  @Test
  void theKeyboardAlonePlaysARound() {
    page.open("seed=0");
    page.press(Keys.ARROW_RIGHT);
    assertThat(page.find(":focus").getAccessibleName()).isEqualTo("Tile 2-2");
    page.press(Keys.ENTER);
    page.press("u");
    assertThat(page.names(LINE)).isEmpty();

    for (int presses = 0; page.names("#ends button").isEmpty(); presses++) {
      assertThat(presses).isLessThan(MOST_PRESSES);
      page.press(page.names("#draw:enabled").isEmpty() ? Keys.ENTER : "d");
    }
    List<String> before = page.names(LINE);
    page.press(Keys.ESCAPE);
    assertThat(page.names("#ends button")).isEmpty();
    assertThat(page.names(LINE)).isEqualTo(before);
    page.press(Keys.ENTER);
    String chosen = page.names(".chosen").get(0);
    page.press(Keys.ARROW_RIGHT);
    assertThat(page.names(LINE)).contains(chosen);

    for (int presses = 0; page.names("#next:focus").isEmpty(); presses++) {
      assertThat(presses).isLessThan(MOST_PRESSES);
      page.press(Keys.ENTER);
    }
    page.press("n");
    assertThat(page.names(HAND)).hasSize(7);
  }

  @Test
  void aHintGivesEachMoveAChanceUntilTheNextMove() {
    page.open("rules=block:opening=free,hand=3&seed=1");
    page.click("#hint");
    assertThat(page.text("#prompt")).matches("Best: \\d-\\d, \\d+%\\.");
    assertThat(page.text("#hand")).matches("(\\d+%\\s*){3}");
    page.click("#hand :has(.best)");
    assertThat(page.names(".chance")).isEmpty();
  }

  @Test
  void fifteenTilesFitAPhoneAndADrawCannotBeUndone() {
    page.open("seed=254");
    assertThat(page.text("#opening")).isEqualTo("Computer opens, holding the highest double.");
    assertThat(page.find("#line").getAccessibleName())
        .isEqualTo("1 tile on the table; left end: 6; right end: 6");
    for (int held = 8; held <= 15; held++) {
      page.click("#draw");
      assertThat(page.names(HAND)).hasSize(held);
    }
    assertThat(page.text("#event")).isEqualTo("You drew 2-6.");
    assertThat(page.names("#actions :enabled")).containsExactly("hint");
    assertThat(page.look().overflowing()).isEmpty();

    page.click("#hand [data-tile='2-6']");
    page.click("#markers [data-end=R]");
    assertThat(page.names(LINE)).contains("2-6");
  }

  @Test
  void theComputerWaitsBeforeItMoves() {
    page.visit("seed=254&pace=60000");
    page.await(".seat.lit");
    assertThat(page.text("#prompt")).isEqualTo("Computer is playing…");
    assertThat(page.names(LINE + ", #tray :is(#hand, #actions) :enabled")).isEmpty();
  }

  @Test
  void tilesGlideUnlessMotionIsReduced() {
    page.open("seed=254");
    assertThat(page.find(LINE).getCssValue("transition-duration")).isEqualTo("0s");
    page.preferMotion("no-preference");
    assertThat(page.find(LINE).getCssValue("transition-duration")).isEqualTo("0.35s");
    page.open("seed=0");
    page.click(HAND + ":enabled");
    assertThat(page.names(LINE)).contains("2-2");
  }

  @Test
  void aReloadKeepsTheGameAndADuplicatedTabGetsItsOwn() {
    page.open("seed=0");
    page.click(HAND + ":enabled");
    List<String> line = page.names(LINE);
    page.reload();
    assertThat(page.names(LINE)).hasSize(2).hasSameElementsAs(line);

    String first = page.driver.getWindowHandle();
    Object entry = page.driver.executeScript("return history.state");
    page.driver.switchTo().newWindow(WindowType.TAB);
    page.open("seed=0");
    page.driver.executeScript("history.replaceState(arguments[0], '')", entry);
    page.reload();
    assertThat(page.names(LINE)).isEmpty();
    page.click(HAND + ":enabled");
    page.click("#undo");
    page.driver.close();

    page.driver.switchTo().window(first);
    page.reload();
    assertThat(page.names(LINE)).hasSameElementsAs(line);
  }

  @Test
  void aGameThatTheServerHasLostIsReplaced() {
    page.open("seed=0");
    page.driver.executeScript("history.replaceState({id: 'gone'}, '')");
    page.reload();
    assertThat(page.text("#notice")).contains("no longer has that game");
    assertThat(page.names(HAND)).hasSize(7);
    assertThat(page.console()).singleElement().asString().contains("404");
  }

  @Test
  void aBadAddressIsExplainedAsTextAndTheFormStartsAnyGame() {
    page.open("rules=mexican-train&lang=pt");
    assertThat(page.text("#notice")).endsWith("num terminal: ./domino play --rules mexican-train");
    assertThat(page.console()).singleElement().asString().contains("400");

    page.open("rules=<b>x</b>");
    assertThat(page.text("#notice")).contains("'<b>x</b>'");
    assertThat(page.console()).singleElement().asString().contains("400");

    page.click("#new-game");
    page.await("#setup-dialog[open]");
    assertThat(page.names("[name=rules] option")).hasSize(12);
    assertThat(page.names("[name=opponent] option")).hasSameSizeAs(Players.builtIn());
    page.click("option[value=cuban]");
    page.click("option[value=random]");
    page.find("[name=seed]").sendKeys("5");
    page.click("#start");
    assertThat(page.names(HAND)).hasSize(10);
    assertThat(page.driver.getCurrentUrl()).contains("rules=cuban", "opponent=random", "seed=5");
    assertThat(page.find("#notice").isDisplayed()).isFalse();
  }

  @Test
  void theLanguageFollowsTheBrowserUntilItIsSwitched() {
    page.speak("fr,pt-BR,en");
    page.open("rules=pernambucano&seed=1");
    page.click("#help");
    assertThat(page.text("#help-dialog")).contains("Como jogar", "28 pedras", "pega 6", "cruzada");
    page.press(Keys.ESCAPE);
    page.click("#language");
    page.reload();
    assertThat(page.find("html").getDomAttribute("lang")).isEqualTo("en");
    page.click("#help");
    assertThat(page.text("#help-dialog"))
        .contains("28 tiles", "takes 6", "If you cannot, pass.", "lightest single hand", "reach 6")
        .doesNotContain("spinner", "false", "undefined");
  }
}
