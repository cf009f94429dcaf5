package games.domino.table.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import com.google.common.base.Splitter;
import games.domino.table.DominoJar;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;
import org.openqa.selenium.chrome.AddHasCdp;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.remote.HttpCommandExecutor;
import org.openqa.selenium.remote.RemoteExecuteMethod;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.HttpClient;

/** Headless Chromium and a running {@code domino serve}, started once for all the browser tests. */
public final class Browser implements AutoCloseable {
  private static final Optional<File> CHROMIUM =
      onPath("chromium", "chromium-browser", "google-chrome");
  private static final Optional<File> CHROMEDRIVER = onPath("chromedriver");

  public final RemoteWebDriver driver;
  public final HasCdp devTools;
  final String address;
  private final ChromeDriverService service;
  private final Process server;

  Browser() throws IOException {
    // The class ChromeDriver will not load without Selenium Manager, so its parts are joined here.
    service =
        new ChromeDriverService.Builder().usingDriverExecutable(CHROMEDRIVER.orElseThrow()).build();
    service.start();
    URL url = service.getUrl();
    AddHasCdp cdp = new AddHasCdp();
    HttpClient http = HttpClient.Factory.createDefault().createClient(url);
    driver =
        new RemoteWebDriver(
            new HttpCommandExecutor(http, cdp.getAdditionalCommands(), url), options());
    // One script may play a whole round, on a busy machine.
    driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(3));
    devTools = cdp.getImplementation(driver.getCapabilities(), new RemoteExecuteMethod(driver));
    server = DominoJar.start(List.of(), "serve", "--port", "0");
    address = server.inputReader(UTF_8).readLine();
  }

  private static ChromeOptions options() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(CHROMIUM.orElseThrow())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-dev-shm-usage",
                "--disable-sync");
    if ("root".equals(System.getProperty("user.name"))) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
    return options;
  }

  /** Without a browser the calling tests are skipped, or fail if one is required. */
  public static void assumeInstalled() {
    if (CHROMIUM.isEmpty() || CHROMEDRIVER.isEmpty()) {
      String missing = "chromium and chromedriver are not both on the PATH";
      if (System.getProperty("domino.requireBrowser") != null) {
        fail(missing + ", and -Ddomino.requireBrowser is set");
      }
      System.err.println("SKIPPED browser tests: " + missing);
      abort(missing);
    }
  }

  private static Optional<File> onPath(String... names) {
    return Splitter.on(File.pathSeparatorChar)
        .splitToStream(System.getenv("PATH"))
        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst();
  }

  @Override
  public void close() {
    server.destroy();
    driver.quit();
    service.stop();
  }

  /** Hands tests the one browser, which JUnit closes after the last of them. */
  public static final class Shared extends TypeBasedParameterResolver<Browser> {
    @Override
    public Browser resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return context
          .getRoot()
          .getStore(ExtensionContext.Namespace.GLOBAL)
          .getOrComputeIfAbsent(
              Browser.class, key -> assertDoesNotThrow(Browser::new), Browser.class);
    }
  }
}
