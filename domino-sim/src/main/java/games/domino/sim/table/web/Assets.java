package games.domino.sim.table.web;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's files, which lie in one flat folder of resources. */
final class Assets {
  private static final Pattern FILE = Pattern.compile("/[a-z-]+\\.([a-z]+)");
  private static final ImmutableMap<String, String> MEDIA_TYPES =
      ImmutableMap.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private Assets() {}

  static Response get(String path) throws IOException {
    Matcher file = FILE.matcher(path.equals("/") ? "/index.html" : path);
    String mediaType = file.matches() ? MEDIA_TYPES.get(file.group(1)) : null;
    if (mediaType != null) {
      try (InputStream in = Assets.class.getResourceAsStream("page" + file.group())) {
        if (in != null) {
          return new Response(HTTP_OK, mediaType, new String(in.readAllBytes(), UTF_8));
        }
      }
    }
    throw new HttpError(HTTP_NOT_FOUND, "there is nothing at this address");
  }
}
