package games.domino.table.web;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.table.web.TablePage.Box;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Where things lie on a phone. */
class LayoutIT extends BrowserFixture {
  private static final String TILES = "#line .tile";

  @ParameterizedTest
  @CsvSource({"chicken-foot:players=8, 1, 20", "all-fives, 57, 8"})
  void choosingATileMovesNothingAndNoMarkerCoversOne(String rules, int seed, int laid) {
    page.resize(375, 553);
    page.open("rules=" + rules + "&seed=" + seed);
    page.playUntil("main:has(#line > :nth-child(" + laid + ")) .chosen");
    List<Box> choosing = page.boxes(TILES + ", #board, .seat");
    List<Box> tiles = page.boxes(TILES);
    assertThat(page.names(".offered")).hasSizeGreaterThan(1);
    assertThat(page.boxes("#markers .end"))
        .noneMatch(end -> tiles.stream().anyMatch(end::overlaps));
    assertThat(page.look().overflowing()).isEmpty();

    page.press(Keys.ESCAPE);
    assertThat(page.boxes(TILES + ", #board, .seat")).isEqualTo(choosing);
  }

  @Test
  void theFootThatMustBeFilledIsInViewEnlargedOrNot() {
    page.resize(375, 553);
    page.open("rules=chicken-foot:players=8&seed=1");
    page.playUntil("main:has(#line > :nth-child(20)) .bare");
    assertThat(page.boxes(".bare")).allMatch(page.boxes("#board").get(0)::holds);
    page.click("#enlarge");
    Box board = page.boxes("#board").get(0);
    assertThat(page.boxes(TILES)).anyMatch(tile -> !tile.overlaps(board));
    assertThat(page.boxes(".bare")).allMatch(board::holds);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pt", "es"})
  void onItsSideNoButtonOverlapsAnotherOrLosesItsWords(String language) {
    page.resize(568, 320);
    page.open("rules=mexican-train:players=2,hand=3&seed=1&lang=" + language);
    assertButtonsAreWhole();
    page.playUntil("#tray.over");
    assertButtonsAreWhole();
  }

  private void assertButtonsAreWhole() {
    for (int[] size : new int[][] {{568, 320}, {667, 375}, {844, 390}}) {
      page.resize(size[0], size[1]);
      List<Box> buttons = page.boxes("button");
      assertThat(buttons).allMatch(one -> buttons.stream().filter(one::overlaps).count() == 1);
      assertThat(page.look().overflowing()).isEmpty();
      String spilling =
          """
          return [...document.querySelectorAll(":is(header, #controls) button")]
            .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.id);
          """;
      assertThat(page.driver.executeScript(spilling)).isEqualTo(List.of());
    }
  }
}
