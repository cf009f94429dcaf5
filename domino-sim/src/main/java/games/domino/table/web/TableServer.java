package games.domino.table.web;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;

import com.google.common.net.InetAddresses;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import games.domino.core.IllegalMoveException;
import games.domino.table.Refusal;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Serves the game on the loopback interface until it is closed. */
public final class TableServer implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";

  static {
    // The JDK's server has no other way to be told these. Without the first, each answer waits
    // 40 ms for an acknowledgement; without the second, a stalled request holds a thread for good.
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "10");
  }

  private final Api api = new Api();
  // A request holds its thread while it arrives, so a few stalled ones would use up a fixed pool.
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;
  private final Consumer<String> warnings;

  /** Starts to listen on a port, or on any free one for port 0. */
  public TableServer(int port, Consumer<String> warnings) throws IOException {
    this.warnings = warnings;
    server = HttpServer.create(new InetSocketAddress(InetAddresses.forString(LOOPBACK), port), 0);
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  public URI address() {
    return URI.create("http://" + LOOPBACK + ":" + server.getAddress().getPort() + "/");
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      answer(new Request(exchange)).send(exchange);
    }
  }

  private Response answer(Request request) throws IOException {
    try {
      request.requireLocal();
      if (request.path().startsWith("/api/")) {
        return api.answer(request);
      }
      request.requireGet();
      return Assets.answer(request);
    } catch (HttpError e) {
      return Response.error(e.status, e.getMessage());
    } catch (NewGame.BadSetting e) {
      return Response.json(
          HTTP_BAD_REQUEST, Map.of("error", String.valueOf(e.getMessage()), "setting", e.setting));
    } catch (IllegalMoveException | Refusal e) {
      return Response.error(HTTP_CONFLICT, e.getMessage());
    } catch (IllegalArgumentException e) {
      return Response.error(HTTP_BAD_REQUEST, e.getMessage());
    } catch (RuntimeException e) {
      // Not passed on to the page: an unforeseen message might name a hidden tile.
      warnings.accept("unexpected failure: " + e);
      return Response.error(HTTP_INTERNAL_ERROR, "the server failed; see its standard error");
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
