package games.domino.table.web;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's files. */
final class Assets {
  private static final Pattern FILE = Pattern.compile("/[a-z/-]+\\.([a-z]+)");

  /** A link that has lost its question mark. */
  private static final Pattern SETTINGS = Pattern.compile("/&?[A-Za-z]+=.*");

  private static final ImmutableMap<String, String> MEDIA_TYPES =
      ImmutableMap.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private Assets() {}

  static Response answer(Request request) throws IOException {
    String path = request.path();
    Optional<Response> file = file(path.equals("/") ? "/index.html" : path, HTTP_OK);
    if (file.isPresent()) {
      return file.get();
    }
    if (SETTINGS.matcher(path).matches()) {
      return Response.redirect(
          "/?" + path.substring(1) + request.query().map("&"::concat).orElse(""));
    }
    if (request.wantsPage()) {
      return file("/not-found.html", HTTP_NOT_FOUND).orElseThrow();
    }
    throw new HttpError(HTTP_NOT_FOUND, "there is nothing at this address");
  }

  private static Optional<Response> file(String path, int status) throws IOException {
    Matcher file = FILE.matcher(path);
    String mediaType = file.matches() ? MEDIA_TYPES.get(file.group(1)) : null;
    if (mediaType == null) {
      return Optional.empty();
    }
    try (InputStream in = Assets.class.getResourceAsStream("page" + path)) {
      return in == null
          ? Optional.empty()
          : Optional.of(new Response(status, mediaType, new String(in.readAllBytes(), UTF_8)));
    }
  }
}
