package games.domino.table.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** All that the page does besides plain play. */
class ControlsIT extends BrowserFixture {
  private static final String LINE = "#line .tile";
  private static final String HAND = "#hand button";
  private static final String PLAYABLE = "#hand .playable";

  /** The person's second tile fits two different ends. */
  private static final String TWO_ENDS = "rules=block:hand=5&seed=2";

  private static final int MOST_PRESSES = 60;

  @Test
  void theKeyboardAlonePlaysARound() {
    page.open("seed=0");
    page.press(Keys.ARROW_RIGHT);
    assertThat(page.find(":focus").getAccessibleName()).isEqualTo("Tile 2-2");
    page.press(Keys.ENTER);
    page.press("u");
    assertThat(page.names(LINE)).isEmpty();

    page.open(TWO_ENDS);
    page.press(Keys.ARROW_RIGHT);
    page.press(Keys.ENTER);
    page.press(Keys.ENTER);
    String chosen = page.names(".chosen").get(0);
    page.press(Keys.ARROW_RIGHT);
    assertThat(page.names("#ends :nth-child(2):focus")).hasSize(1);
    page.press(Keys.ENTER);
    assertThat(page.names(LINE)).contains(chosen);

    for (int presses = 0; page.names("#next:focus").isEmpty(); presses++) {
      assertThat(presses).isLessThan(MOST_PRESSES);
      page.press(Keys.ENTER);
    }
    page.press("n");
    assertThat(page.names(HAND)).hasSize(5);
  }

  @Test
  void escapeReturnsToTheTileThatWasChosen() {
    page.open("rules=partnership&seed=60");
    assertThat(page.names(PLAYABLE).indexOf("2-6")).isPositive();
    page.click("#hand [data-tile='2-6']");
    page.press(Keys.ESCAPE);
    assertThat(page.names("#ends button")).isEmpty();
    assertThat(page.names(":focus")).containsExactly("2-6");
  }

  @Test
  void endsAreNamedByValueWithOrWithoutAHintAndADoubleTapOnCancelUndoesNothing() {
    page.open(TWO_ENDS);
    page.click(PLAYABLE);
    List<String> line = page.names(LINE);
    page.click("#hint");
    page.click(PLAYABLE);
    assertThat(page.text("#ends")).matches("(\\d\\s+\\d+%\\s+){2}✕");
    assertThat(page.find("#ends button").getAccessibleName()).matches("\\d-\\d on the \\d: \\d+%");
    page.doubleTap("#cancel");
    assertThat(page.names("#undo:enabled")).hasSize(1);
    assertThat(page.names(LINE)).isEqualTo(line);
  }

  @Test
  void aSecondEnterOnTheLastTileLeavesTheResultOnShowAndAnnouncedOnce() {
    page.open("rules=block:hand=2&seed=0");
    page.click(PLAYABLE);
    page.driver.executeScript(
        """
        window.rewrites = 0;
        new MutationObserver((changes) => (rewrites += changes.length))
          .observe(document.querySelector("#ledger"), { childList: true });
        """);
    page.doubleEnter();
    assertThat(page.text("#event")).isEqualTo("Dominó!");
    assertThat(page.driver.executeScript("return rewrites")).isEqualTo(1L);
  }

  @Test
  void aFirstTurnIsEndedByChoiceAndTwentyFiveTilesFitASmallPhone() {
    page.resize(375, 553);
    page.open("rules=mexican-train:players=3,hand=25&seed=3");
    assertThat(page.names(HAND)).hasSize(25);
    assertThat(page.look().overflowing()).isEmpty();
    assertThat(page.find(HAND).getRect().width).isGreaterThanOrEqualTo(24);
    assertThat(page.text("#prompt")).startsWith("First turn");
    page.click(PLAYABLE);
    assertThat(page.text("#prompt")).isEqualTo("Add to your train, or end your turn.");
    assertThat(page.text("#pass")).isEqualTo("End turn");
    page.click("#pass");
    assertThat(page.names(".own .wagon")).hasSize(1);
    assertThat(page.names(".own.marker")).isEmpty();
    assertThat(page.text("#pass")).isEqualTo("Pass");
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
  void aHintShowsTheChancesThatTellTheMovesApart() {
    page.open("seed=0");
    assertThat(isForMatch(List.of(100, 100, 100), List.of(62, 47, 10))).isTrue();
    assertThat(isForMatch(List.of(90, 90, 20), List.of(62, 55, 50))).isTrue();
    assertThat(isForMatch(List.of(40, 60), List.of(51, 50))).isTrue();
    assertThat(isForMatch(List.of(61, 60), List.of(80, 40))).isTrue();
    assertThat(isForMatch(List.of(80, 60, 60), List.of(54, 51, 51))).isFalse();
    assertThat(isForMatch(List.of(80, 60), List.of(80, 60))).isFalse();
  }

  private boolean isForMatch(List<Integer> round, List<Integer> match) {
    String script =
        """
        const [round, match, done] = arguments;
        const hint = round.map((each, at) => ({ winChance: each / 100, matchChance: match[at] / 100 }));
        import("/game/hint.js").then(({ isForMatch }) => done(isForMatch(hint)));
        """;
    return (Boolean) page.driver.executeAsyncScript(script, round, match);
  }

  @Test
  void theEnlargedBoardKeepsTheArrowsAndTheFocus() {
    page.resize(375, 667);
    page.open("rules=chicken-foot&seed=1");
    page.playUntil("main:has(#line > :nth-child(16)) #enlarge:not([hidden])");
    page.click("#enlarge");
    page.driver.executeScript(
        """
        const board = document.querySelector("#board");
        requestAnimationFrame(() => (board.onscroll = () => board.classList.add("scrolled")));
        """);
    page.press(Keys.ARROW_DOWN);
    page.press(Keys.ARROW_RIGHT);
    page.await(".scrolled");
    page.press("h");
    assertThat(page.names(":focus")).containsExactly("board");
    page.press(Keys.TAB);
    page.press(Keys.ENTER);
    assertThat(page.names(".enlarged")).isEmpty();
  }

  @Test
  void fifteenTilesFitASmallPhoneAndLikeEndsNeedNoChoice() {
    page.resize(375, 553);
    page.open("seed=254");
    assertThat(page.text("#opening")).isEqualTo("Computer opens, holding the highest double.");
    assertThat(page.find("#line").getAccessibleName())
        .isEqualTo("1 tile on the table; open ends: 6, 6");
    page.click("#hint");
    assertThat(page.text("#prompt")).matches("Best: draw, \\d+%\\.");
    for (int held = 8; held <= 15; held++) {
      page.click("#draw");
      assertThat(page.names(HAND)).hasSize(held);
    }
    assertThat(page.text("#event")).isEqualTo("You drew 2-6.");
    assertThat(page.names("#actions :enabled")).containsExactly("hint");
    assertThat(page.look().overflowing()).isEmpty();

    page.click("#hand [data-tile='2-6']");
    assertThat(page.names(LINE)).contains("2-6");
  }

  @Test
  void theComputerWaitsBeforeItMoves() {
    page.visit("seed=254&pace=60000");
    page.await(".seat.lit");
    assertThat(page.text("#prompt")).isEqualTo("Computer is playing…");
    assertThat(page.names(LINE + ", .playable, #actions :enabled")).isEmpty();
  }

  @Test
  void tilesGlideUnlessMotionIsReduced() {
    page.open("seed=254");
    assertThat(page.find(LINE).getCssValue("transition-duration")).isEqualTo("0s");
    page.preferMotion("no-preference");
    assertThat(page.find(LINE).getCssValue("transition-duration")).isEqualTo("0.35s");
    page.open("seed=0");
    page.click(PLAYABLE);
    assertThat(page.names(LINE)).contains("2-2");
  }

  @Test
  void theLanguageFollowsTheBrowserUntilItIsSwitched() {
    page.speak("fr,pt-BR,en");
    page.open("rules=pernambucano&seed=1");
    page.click("#help");
    assertThat(page.text("#help-dialog")).contains("Como jogar", "28 pedras", "pega 6", "cruzada");
    page.press(Keys.ESCAPE);
    page.choose("language", "en");
    page.reload();
    assertThat(page.find("html").getDomAttribute("lang")).isEqualTo("en");
    page.click("#help");
    assertThat(page.text("#help-dialog"))
        .contains("28 tiles", "takes 6", "If you cannot, pass.", "lightest single hand", "reach 6")
        .doesNotContain("spinner", "false", "undefined");
  }
}
