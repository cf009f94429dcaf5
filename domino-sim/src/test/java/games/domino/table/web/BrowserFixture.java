package games.domino.table.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** Gives each test a fresh page, whose console must stay silent. */
@ExtendWith(Browser.Shared.class)
abstract class BrowserFixture {
  TablePage page;

  @BeforeAll
  static void needsABrowser() {
    Browser.assumeInstalled();
  }

  @BeforeEach
  void resetPage(Browser browser) {
    page = new TablePage(browser);
    page.reset();
  }

  @AfterEach
  void consoleIsSilent() {
    List<String> printed = page.console();
    page.forget();
    assertThat(printed).isEmpty();
  }
}
