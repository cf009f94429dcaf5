package games.domino.table.web;

import static java.net.HttpURLConnection.HTTP_SEE_OTHER;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An answer, ready to send. All that the server sends is UTF-8 text. */
record Response(int status, String mediaType, String body, Optional<String> location) {
  private static final Gson GSON = new Gson();

  Response(int status, String mediaType, String body) {
    this(status, mediaType, body, Optional.empty());
  }

  static Response redirect(String location) {
    return new Response(HTTP_SEE_OTHER, "text/plain", location, Optional.of(location));
  }

  static Response json(int status, Map<String, ?> body) {
    return new Response(status, "application/json", GSON.toJson(body));
  }

  static Response error(int status, @Nullable String reason) {
    return json(status, Map.of("error", String.valueOf(reason)));
  }

  void send(HttpExchange exchange) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", mediaType + "; charset=utf-8");
    headers.set("Cache-Control", "no-store");
    headers.set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'");
    headers.set("X-Content-Type-Options", "nosniff");
    location.ifPresent(address -> headers.set("Location", address));
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
      return;
    }
    byte[] bytes = body.getBytes(UTF_8);
    exchange.sendResponseHeaders(status, bytes.length);
    exchange.getResponseBody().write(bytes);
  }
}
