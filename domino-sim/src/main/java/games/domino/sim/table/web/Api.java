package games.domino.sim.table.web;

import static com.google.common.base.Preconditions.checkArgument;
import static java.net.HttpURLConnection.HTTP_CREATED;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.util.function.Predicate.not;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import games.domino.sim.table.Table;
import java.io.IOException;
import java.util.Map;
import java.util.OptionalLong;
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
      return Response.json(HTTP_OK, choices());
    }
    if (request.path().equals("/api/games")) {
      return Response.json(HTTP_CREATED, start(request.posted()).snapshot());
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

  private static Map<String, Object> choices() {
    return Map.of(
        "rules",
            Rules.allPresets().stream()
                .filter(not(TerminalOnly::holdsFor))
                .map(Rules::toString)
                .toList(),
        "opponents", Players.builtIn().stream().map(PlayerProvider::name).toList());
  }

  private Game start(Fields fields) {
    Rules rules = fields.text("rules").map(Rules::parse).orElse(Rules.draw());
    if (TerminalOnly.holdsFor(rules)) {
      throw new TerminalOnly(rules);
    }
    String name = fields.text("opponent").orElse(Table.DEFAULT_OPPONENT);
    // An option could ask for any amount of search, and a link can name the opponent.
    checkArgument(!name.contains(":"), "the table's opponents take no options, as in '%s'", name);
    PlayerSpec opponent = PlayerSpec.parse(name, Players.builtIn());
    OptionalLong seed = fields.number("seed").map(OptionalLong::of).orElse(OptionalLong.empty());
    Game game = new Game(new Table(rules, opponent, seed), opponent.toString());
    games.put(game.id, game);
    return game;
  }

  private static Map<String, Object> act(Game game, String action, Fields fields) {
    long version = fields.number("version").orElseThrow(() -> Fields.missing("version"));
    return switch (action) {
      case "/move" -> {
        Move move = Move.parse(fields.text("move").orElseThrow(() -> Fields.missing("move")));
        yield game.change(version, table -> table.play(move));
      }
      case "/step" -> game.change(version, Table::playComputer);
      case "/undo" -> game.change(version, Table::undo);
      case "/next" -> game.change(version, Table::nextRound);
      case "/hint" -> game.hint(version);
      default -> throw noSuchRoute();
    };
  }

  private static HttpError noSuchRoute() {
    return new HttpError(HTTP_NOT_FOUND, "there is no such route");
  }
}
