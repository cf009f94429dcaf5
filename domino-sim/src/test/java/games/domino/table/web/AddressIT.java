package games.domino.table.web;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Rules;
import org.junit.jupiter.api.Test;

/** Links, good and bad, and the form that writes them. */
class AddressIT extends BrowserFixture {
  @Test
  void whatIsNotUnderstoodIsNamedInThePagesLanguage() {
    page.open("rules=cuban&oponent=expert&sed=7&lang=xx");
    assertThat(page.text("#game-name")).isEqualToIgnoringWhitespace("Cuban · Heaviest");
    assertThat(page.text("#notice"))
        .contains(
            "“oponent=expert” (did you mean “opponent”?)",
            "“sed=7” (did you mean “seed”?)",
            "“lang=xx”");
    page.choose("language", "es");
    assertThat(page.text("#notice")).contains("«sed=7» (¿quisiste decir «seed»?)");
  }

  @Test
  void refusedRulesAreShownAsTextAndTheFormKeepsTheRest() {
    page.open("rules=<b>x</b>&lang=pt");
    assertThat(page.text("#notice")).startsWith("Não há jogo chamado “<b>x</b>”.");
    page.open("rules=draw:hand=20");
    assertThat(page.text("#notice")).contains("The rules “draw:hand=20” cannot be played.", "28");

    page.open("rules=cubano&opponent=expert");
    assertThat(page.text("#notice")).contains("“cubano” (did you mean “cuban”?)");
    page.openSetup();
    assertThat(page.find("[name=rules]:checked").getDomProperty("value")).isEqualTo("cuban");
    assertThat(page.find("[name=opponent]").getDomProperty("value")).isEqualTo("expert");
  }

  @Test
  void everyMistakeOfALinkIsNamed() {
    page.open("rules=cubano&opponent=expret&seed=seven&lang=xx&players=3");
    assertThat(page.text("#notice"))
        .contains(
            "“cubano” (did you mean “cuban”?)",
            "“expret” (did you mean “expert”?)",
            "“seven” is not a seed",
            "“lang=xx”",
            "“players=3” (did you mean “rules=…:players=3”?)");
    page.open("opponent=expert:samples=999999&seed=9223372036854775808");
    assertThat(page.text("#notice")).contains("cannot seat", "is not a seed");
  }

  @Test
  void learnedIsCalledTrackerWhereItHasNoNetwork() {
    page.open("rules=draw&opponent=learned");
    assertThat(page.text("#game-name")).endsWith("Learned");
    page.open("rules=chicken-foot&opponent=learned");
    assertThat(page.text("#game-name")).endsWith("Tracker");
    page.openSetup();
    assertThat(page.text("[name=opponent]")).contains("Tracker").doesNotContain("Learned");
  }

  @Test
  void whatOtherSitesAddToALinkIsPassedOver() {
    page.open("rules=cuban&utm_source=chat&utm_medium=x&fbclid=1&gclid=2&ref=a&si=b&igsh=c");
    assertThat(page.text("#game-name")).startsWith("Cuban");
    assertThat(page.find("#notice").isDisplayed()).isFalse();
  }

  @Test
  void theFormStartsAnyPresetAtAnyLevel() {
    page.go("rules=block&opponent=level&seed=0&pace=0");
    page.settle();
    assertThat(page.text("#game-name")).endsWith("Level 5");
    page.openSetup();
    assertThat(page.names("[name=rules]")).hasSameSizeAs(Rules.presets());
    assertThat(page.names("option[value^='level:']")).hasSize(10);
    page.click("[name=rules][value=chicken-foot]");
    page.click("option[value='chicken-foot:players=6']");
    page.click("option[value='level:n=2']");
    page.click("#start");
    page.await(".crowded");
    assertThat(page.names(".seat")).hasSize(5);
    assertThat(page.text("#game-name")).isEqualToIgnoringWhitespace("Chicken Foot · Level 2");
    assertThat(page.driver.getCurrentUrl())
        .endsWith("/?rules=chicken-foot:players=6&opponent=level:n=2&seed=0&pace=0");
  }
}
