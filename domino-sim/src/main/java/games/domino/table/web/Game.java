package games.domino.table.web;

import static java.net.HttpURLConnection.HTTP_CONFLICT;

import games.domino.table.Session;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One tab's session. Each change names the version that it was meant for, so that a stale or
 * doubled request changes nothing.
 */
final class Game {
  final String id = UUID.randomUUID().toString();
  private final Session session;
  private final String opponent;
  private long version;

  Game(Session session, String opponent) {
    this.session = session;
    this.opponent = opponent;
  }

  /** Makes a change, which must throw before it alters the session or not at all. */
  synchronized Map<String, Object> change(long expectedVersion, Consumer<Session> change) {
    requireVersion(expectedVersion);
    change.accept(session);
    version++;
    return snapshot();
  }

  /** Asks something of the session that leaves it as it is. */
  synchronized Map<String, Object> ask(
      long expectedVersion, Function<Session, Map<String, Object>> question) {
    requireVersion(expectedVersion);
    return question.apply(session);
  }

  private void requireVersion(long expectedVersion) {
    if (expectedVersion != version) {
      throw new HttpError(
          HTTP_CONFLICT,
          "the request is for version " + expectedVersion + ", but the game is at " + version);
    }
  }

  /** All that the page shows. The type {@code Game} in api.js describes it. */
  synchronized Map<String, Object> snapshot() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("id", id);
    map.put("version", version);
    map.put("opponent", opponent);
    map.putAll(Answers.session(session));
    return map;
  }
}
