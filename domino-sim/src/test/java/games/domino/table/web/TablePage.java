package games.domino.table.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import games.domino.core.Move;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The table's page, as a person sees and works it. Each action waits for the page to settle. */
final class TablePage {
  private static final String IDLE = ".started main:not([data-busy=true])";
  private static final String NAMES =
      """
      const all = (selector) => [...document.querySelectorAll(selector)];
      const names = (selector) => all(selector).map((each) => each.dataset.tile ?? each.id);
      """;

  final RemoteWebDriver driver;
  private final HasCdp devTools;
  private String address;

  TablePage(Browser browser) {
    driver = browser.driver;
    devTools = browser.devTools;
    address = browser.address;
  }

  /** Starts afresh on a phone 360 pixels wide, in English, with reduced motion. */
  void reset() {
    driver.get("about:blank");
    resize(360, 640);
    speak("en-US");
    preferMotion("reduce");
  }

  void resize(int width, int height) {
    devTools.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  void speak(String languages) {
    devTools.executeCdpCommand(
        "Emulation.setUserAgentOverride", Map.of("userAgent", "test", "acceptLanguage", languages));
  }

  void preferMotion(String preference) {
    devTools.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-reduced-motion", "value", preference))));
  }

  /** Has later visits go to another copy of the site. */
  void moveTo(String site) {
    address = site;
  }

  /** Opens the table with nothing stored, and a computer that does not pause. */
  void open(String query) {
    forget();
    follow(query + "&pace=0");
  }

  /** Follows a link, with whatever is stored. */
  void follow(String query) {
    visit(query);
    settle();
  }

  /** Empties the storage of the page on show, and has it store no more. */
  void forget() {
    driver.executeScript(
        """
        try {
          Storage.prototype.setItem = () => {};
          localStorage.clear();
          sessionStorage.clear();
        } catch (hasNoStorage) {}
        """);
  }

  /** Closes the tab, and opens an empty one. */
  void closeTab() {
    String closing = driver.getWindowHandle();
    String next = openTab();
    driver.switchTo().window(closing).close();
    driver.switchTo().window(next);
    reset();
  }

  String openTab() {
    driver.switchTo().newWindow(WindowType.TAB);
    reset();
    return driver.getWindowHandle();
  }

  /** Makes the first move on offer until the page matches a selector, or the round is over. */
  void playUntil(String selector) {
    driver.executeAsyncScript(
        """
        const [wanted, done] = arguments;
        const one = (selector) => document.querySelector(selector);
        const playOn = () => {
          if (one("main[data-busy=false]")) {
            if (one(wanted) || one("#tray.over")) return done();
            (one("#ends button") ?? one(".playable, :is(#draw, #pass):enabled")).click();
          }
          setTimeout(playOn, 2);
        };
        playOn();
        """,
        selector);
    assertThat(names(selector)).as(selector).isNotEmpty();
  }

  record Box(double left, double top, double right, double bottom) {
    boolean overlaps(Box other) {
      return Math.min(right, other.right) - Math.max(left, other.left) > 0.5
          && Math.min(bottom, other.bottom) - Math.max(top, other.top) > 0.5;
    }

    boolean holds(Box other) {
      return left <= other.left
          && top <= other.top
          && right >= other.right
          && bottom >= other.bottom;
    }
  }

  /** Where each element that matches lies, once the page has been laid out and has reacted. */
  List<Box> boxes(String selector) {
    Object boxes =
        driver.executeAsyncScript(
            """
            const [selector, done] = arguments;
            requestAnimationFrame(() => requestAnimationFrame(() => done(JSON.stringify(
              [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility())
                .map((each) => each.getBoundingClientRect())))));
            """,
            selector);
    return List.of(new Gson().fromJson((String) boxes, Box[].class));
  }

  void visit(String query) {
    go("?" + query);
  }

  void go(String path) {
    driver.get(address + path);
  }

  void reload() {
    driver.navigate().refresh();
    settle();
  }

  void click(String selector) {
    find(selector).click();
    settle();
  }

  void press(CharSequence key) {
    new Actions(driver).sendKeys(key).perform();
    settle();
  }

  void play(Move move, boolean choosingThePlace) {
    click(move.tile().map(tile -> "#hand [data-tile='" + tile + "']").orElse("#" + move));
    if (choosingThePlace) {
      String place = move.toString().substring(move.tile().orElseThrow().toString().length());
      click("#ends [data-place='" + place + "']");
    }
  }

  /** Two taps on one spot, a tenth of a second apart by their clock however slow the machine is. */
  void doubleTap(String selector) {
    Rectangle box = find(selector).getRect();
    twice(
        "Input.dispatchMouseEvent",
        Map.of(
            "x",
            box.x + box.width / 2,
            "y",
            box.y + box.height / 2,
            "button",
            "left",
            "clickCount",
            1),
        "mousePressed",
        "mouseReleased");
  }

  void doubleEnter() {
    twice(
        "Input.dispatchKeyEvent",
        Map.of("key", "Enter", "text", "\r", "windowsVirtualKeyCode", 13),
        "keyDown",
        "keyUp");
  }

  private void twice(String command, Map<String, Object> event, String... types) {
    double now = System.currentTimeMillis() / 1000.0;
    for (double time : new double[] {now, now + 0.1}) {
      for (String type : types) {
        Map<String, Object> parameters = new HashMap<>(event);
        parameters.putAll(Map.of("type", type, "timestamp", time));
        devTools.executeCdpCommand(command, parameters);
      }
      await(IDLE);
    }
    settle();
  }

  /** Waits for the page, and ends with a key that makes the next press a deliberate one. */
  void settle() {
    await(IDLE, "document.dispatchEvent(new KeyboardEvent('keydown', {key: 'Shift'}));");
  }

  /** Runs a script in every page that is opened until the result is closed. */
  AutoCloseable beforeEachPage(String source) {
    Map<String, Object> script =
        devTools.executeCdpCommand(
            "Page.addScriptToEvaluateOnNewDocument", Map.of("source", source));
    return () -> devTools.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", script);
  }

  void choose(String setting, String value) {
    click("#settings");
    click("#" + setting + " [value='" + value + "']");
    click("#settings-dialog .primary");
  }

  void openSetup() {
    click("#new-game");
    await("#setup-dialog[open]");
  }

  void await(String selector) {
    await(selector, "");
  }

  /** Unlike a script, this search outlives the page. */
  void awaitAcrossReloads(String selector) {
    driver.manage().timeouts().implicitlyWait(Duration.ofMinutes(3));
    try {
      find(selector);
    } finally {
      driver.manage().timeouts().implicitlyWait(Duration.ZERO);
    }
  }

  private void await(String selector, String then) {
    driver.executeAsyncScript(
        """
        const [selector, done] = arguments;
        const finish = () => { %s done(); };
        const look = () => (document.querySelector(selector) ? finish() : setTimeout(look, 2));
        look();
        """
            .formatted(then),
        selector);
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return find(selector).getText();
  }

  /** For each element that matches, its tile or else its id. */
  List<String> names(String selector) {
    Object names = driver.executeScript(NAMES + "return names(arguments[0]);", selector);
    return ((List<?>) names).stream().map(String::valueOf).toList();
  }

  /**
   * What is on the table.
   *
   * @param enabled the tiles that can be played, or draw or pass
   * @param marks the places of the arms that show each mark
   * @param markerSum all the numbers on the markers, added up
   * @param overflowing the tiles and buttons that lie off the felt or beyond the window
   */
  record Sight(
      List<String> enabled,
      List<String> hand,
      List<String> line,
      int faceDown,
      int faceUp,
      int boneyard,
      Map<String, List<String>> marks,
      int markerSum,
      List<String> overflowing) {}

  Sight look() {
    String script =
        """
        const outside = (selector, area) => all(selector).filter((element) => {
          const [box, edge] = [element, all(area)[0]].map((each) => each.getBoundingClientRect());
          return element.checkVisibility() && (box.left < edge.left - 1 || box.top < edge.top - 1
            || box.right > edge.right + 1 || box.bottom > edge.bottom + 1);
        }).map((element) => element.cloneNode().outerHTML);
        return JSON.stringify({
          enabled: names(".playable, :is(#draw, #pass):enabled"),
          hand: names("#hand button"),
          line: names("#line .tile, .wagon"),
          faceDown: all(".seat .tiles .back").length,
          faceUp: all(".seat svg, #ledger svg").length,
          boneyard: all("#boneyard b")[0].textContent,
          marks: Object.fromEntries(["marker", "open-double", "bare"].map((mark) =>
            [mark, all(`.${mark}`).map((each) => each.dataset.place)])),
          markerSum: all("#markers .end").flatMap((each) => each.textContent.split("+"))
            .reduce((sum, each) => sum + Number(each), 0),
          overflowing: [...outside("#line .tile, #markers .end", "#spread"), ...outside("#board, :is(#seats, #hand) .tile, button, .train .end", "html")],
        });
        """;
    return new Gson().fromJson((String) driver.executeScript(NAMES + script), Sight.class);
  }

  /** What the console has printed since this was last called. */
  List<String> console() {
    return driver.manage().logs().get("browser").getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }
}
