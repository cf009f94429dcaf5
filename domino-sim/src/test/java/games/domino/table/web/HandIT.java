package games.domino.table.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Arranging the hand, and what its tiles say when they are tapped. */
class HandIT extends BrowserFixture {
  private static final String HAND = "#hand button";
  private static final String BARRED = "#hand button:not(.playable)";

  @Test
  void fifteenTilesAreArrangedByDraggingOrByKeysAndStaySo() {
    page.open("rules=mexican-train&seed=1");
    List<String> hand = new ArrayList<>(page.names(HAND));
    String playable = page.names(".playable").get(0);
    assertThat(hand).hasSize(15).last().isNotEqualTo(playable);

    new Actions(page.driver)
        .dragAndDrop(page.find(".playable"), page.find(HAND + ":last-child"))
        .perform();
    hand.remove(playable);
    hand.add(playable);
    assertThat(page.names(HAND)).isEqualTo(hand);
    assertThat(page.names(".wagon")).isEmpty();

    page.reload();
    page.press(Keys.PAGE_DOWN);
    new Actions(page.driver)
        .keyDown(Keys.SHIFT)
        .sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT)
        .keyUp(Keys.SHIFT)
        .perform();
    hand.add(2, hand.remove(0));
    assertThat(page.names(HAND)).isEqualTo(hand);

    page.click(HAND + ":last-child");
    assertThat(page.names(HAND)).isEqualTo(hand.subList(0, 14));
  }

  @Test
  void aBarredTileSaysWhy() {
    page.open("seed=0");
    assertThat(tapBarredTile()).isEqualTo("The round must open with 2-2.");
    page.click(".playable");
    assertThat(tapBarredTile()).matches("\\d-\\d matches no open end\\.");

    page.open("rules=chicken-foot&seed=1");
    assertThat(tapBarredTile()).endsWith("the foot must first be filled with a 9.");

    page.open("rules=mexican-train&seed=1");
    assertThat(tapBarredTile()).endsWith("a first turn is for your own train, which needs a 12.");

    page.open("rules=mexican-train:players=2,hand=8,chain=false&seed=3");
    page.playUntil("#trains:has(.wagon)");
    List<String> reasons = new ArrayList<>();
    for (String tile : page.names(BARRED)) {
      page.click("#hand [data-tile='" + tile + "']");
      reasons.add(page.text("#prompt"));
    }
    assertThat(reasons).anyMatch(reason -> reason.endsWith("only a train that is closed to you."));
    page.playUntil(".open-double");
    assertThat(tapBarredTile()).matches("Not .*: the double (\\d+)-\\1 must be covered first\\.");
  }

  private String tapBarredTile() {
    page.click(BARRED);
    return page.text("#prompt");
  }

  @Test
  void afterAHintTheFocusIsOnTheTrainThatItNames() {
    page.open("rules=mexican-train:players=2,hand=4,chain=false&seed=3");
    page.click("#hint");
    String best = page.text("#prompt").replaceAll("Best: (.*), (\\d+%)\\.", "$1: $2");
    page.press(Keys.ENTER);
    assertThat(page.names("#ends :not(:first-child):focus")).hasSize(1);
    assertThat(page.find(":focus").getAccessibleName()).isEqualTo(best).contains("train");
  }
}
