package games.domino.table.web;

import static com.google.common.io.Files.getFileExtension;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_SEE_OTHER;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import com.google.common.net.InetAddresses;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves the site's files on the loopback interface until it is closed. */
public final class TableServer implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final ImmutableMap<String, String> MEDIA_TYPES =
      ImmutableMap.of(
          "html", "text/html",
          "css", "text/css",
          "js", "text/javascript",
          "json", "application/json",
          "png", "image/png",
          "svg", "image/svg+xml",
          "wasm", "application/wasm");

  static {
    // The JDK's server has no other way to be told. Each answer would wait 40 ms without it.
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
  }

  // A request holds its thread while it arrives, so a few stalled ones would use up a fixed pool.
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;

  /** Starts to listen on a port, or on any free one for port 0. */
  public TableServer(Site site, int port) throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddresses.forString(LOOPBACK), port), 0);
    server.createContext("/", exchange -> answer(site, exchange));
    server.setExecutor(threads);
    server.start();
  }

  public URI address() {
    return URI.create("http://" + LOOPBACK + ":" + server.getAddress().getPort() + "/");
  }

  private static void answer(Site site, HttpExchange exchange) throws IOException {
    String asked = exchange.getRequestURI().getRawPath().substring(1);
    String path = asked.isEmpty() ? "index.html" : asked;
    Optional<byte[]> file = site.file(path);
    if (file.isPresent()) {
      send(exchange, HTTP_OK, getFileExtension(path), file.get());
    } else if (path.matches("&?[A-Za-z]+=.*")) {
      // A link that has lost its question mark.
      String link = exchange.getRequestURI().toString().substring(1).replace('?', '&');
      exchange.getResponseHeaders().set("Location", "/?" + link);
      send(exchange, HTTP_SEE_OTHER, "txt", link.getBytes(UTF_8));
    } else {
      send(exchange, HTTP_NOT_FOUND, "html", "404. <a href=/>Domino</a>".getBytes(UTF_8));
    }
  }

  private static void send(HttpExchange exchange, int status, String extension, byte[] body)
      throws IOException {
    try (exchange) {
      boolean isHead = exchange.getRequestMethod().equals("HEAD");
      String mediaType = MEDIA_TYPES.getOrDefault(extension, "text/plain");
      exchange.getResponseHeaders().set("Content-Type", mediaType);
      exchange.sendResponseHeaders(status, isHead ? -1 : body.length);
      if (!isHead) {
        exchange.getResponseBody().write(body);
      }
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
