package games.domino.table.web;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_UNSUPPORTED_TYPE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** One request, with the checks that keep other sites and oversized bodies out. */
final class Request {
  static final int MOST_BODY_BYTES = 1024;

  /** Any port, since the server may be reached through a forwarded one. */
  private static final Pattern LOCAL_HOST =
      Pattern.compile("(localhost|127\\.0\\.0\\.1)(:\\d{1,5})?");

  private final HttpExchange exchange;

  Request(HttpExchange exchange) {
    this.exchange = exchange;
  }

  String path() {
    return Objects.requireNonNullElse(exchange.getRequestURI().getRawPath(), "");
  }

  Optional<String> query() {
    return Optional.ofNullable(exchange.getRequestURI().getRawQuery());
  }

  /** Whether a browser is going to show the answer to a person. */
  boolean wantsPage() {
    return header("Accept").contains("text/html");
  }

  /** A foreign Host is DNS rebinding, and a foreign Origin is another site's page. */
  void requireLocal() {
    String host = header("Host");
    if (!LOCAL_HOST.matcher(host).matches()) {
      throw new HttpError(HTTP_FORBIDDEN, "the Host header must be localhost or 127.0.0.1");
    }
    String origin = header("Origin");
    if (!origin.isEmpty() && !origin.equals("http://" + host)) {
      throw new HttpError(HTTP_FORBIDDEN, "the Origin header must be the table's own address");
    }
  }

  void requireGet() {
    requireMethod("GET", "HEAD");
  }

  /** The body of a POST, which must be a small JSON object. */
  Fields posted() throws IOException {
    requireMethod("POST");
    if (!header("Content-Type").matches("application/json *(;.*)?")) {
      throw new HttpError(HTTP_UNSUPPORTED_TYPE, "the Content-Type must be application/json");
    }
    byte[] body = exchange.getRequestBody().readNBytes(MOST_BODY_BYTES + 1);
    if (body.length > MOST_BODY_BYTES) {
      throw new HttpError(
          HTTP_ENTITY_TOO_LARGE, "the body must be at most " + MOST_BODY_BYTES + " bytes");
    }
    return Fields.parse(new String(body, UTF_8));
  }

  private void requireMethod(String... allowed) {
    if (!List.of(allowed).contains(exchange.getRequestMethod())) {
      exchange.getResponseHeaders().set("Allow", String.join(", ", allowed));
      throw new HttpError(HTTP_BAD_METHOD, "the method must be " + allowed[0]);
    }
  }

  /** Repeated headers are joined, and so match nothing that is accepted. */
  private String header(String name) {
    List<String> values = exchange.getRequestHeaders().get(name);
    return values == null ? "" : Ascii.toLowerCase(String.join(",", values));
  }
}
