package games.domino.table.web;

import static java.net.HttpURLConnection.HTTP_CREATED;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import games.domino.core.Move;
import games.domino.table.Session;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The routes under /api, and the games that they act on. */
final class Api {
  static final int MOST_GAMES = 256;
  private static final Pattern GAME_ROUTE = Pattern.compile("/api/games/([^/]+)(/[a-z]+)?");

  // With one segment, the game that is dropped is exactly the one unused for longest.
  private final Cache<String, Game> games =
      CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(MOST_GAMES).build();

  Response answer(Request request) throws IOException {
    if (request.path().equals("/api/choices")) {
      request.requireGet();
      return Response.json(HTTP_OK, NewGame.choices());
    }
    if (request.path().equals("/api/games")) {
      Game game = NewGame.start(request.posted());
      games.put(game.id, game);
      return Response.json(HTTP_CREATED, game.snapshot());
    }
    Matcher route = GAME_ROUTE.matcher(request.path());
    if (!route.matches()) {
      throw noSuchRoute();
    }
    Game game = games.getIfPresent(route.group(1));
    if (game == null) {
      throw new HttpError(HTTP_NOT_FOUND, "this server does not have that game, or no longer");
    }
    if (route.group(2) == null) {
      request.requireGet();
      return Response.json(HTTP_OK, game.snapshot());
    }
    return Response.json(HTTP_OK, act(game, route.group(2), request.posted()));
  }

  private static Map<String, Object> act(Game game, String action, Fields fields) {
    long version = fields.number("version").orElseThrow(() -> Fields.missing("version"));
    return switch (action) {
      case "/move" -> {
        Move move = Move.parse(fields.text("move").orElseThrow(() -> Fields.missing("move")));
        yield game.change(version, session -> session.play(move));
      }
      case "/step" -> game.change(version, Session::playComputer);
      case "/undo" -> game.change(version, Session::undo);
      case "/next" -> game.change(version, Session::nextRound);
      case "/hint" -> game.ask(version, Answers::hint);
      case "/review" -> game.ask(version, Answers::review);
      default -> throw noSuchRoute();
    };
  }

  private static HttpError noSuchRoute() {
    return new HttpError(HTTP_NOT_FOUND, "there is no such route");
  }
}
