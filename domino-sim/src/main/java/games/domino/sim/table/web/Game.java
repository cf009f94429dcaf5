package games.domino.sim.table.web;

import static java.net.HttpURLConnection.HTTP_CONFLICT;

import com.google.common.base.CaseFormat;
import games.domino.core.player.MoveEstimate;
import games.domino.sim.table.SessionScore;
import games.domino.sim.table.Table;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * One tab's table. Each change names the version that it was meant for, so that a stale or doubled
 * request changes nothing.
 */
final class Game {
  final String id = UUID.randomUUID().toString();
  private final Table table;
  private final String opponent;
  private long version;

  Game(Table table, String opponent) {
    this.table = table;
    this.opponent = opponent;
  }

  /** Makes a change, which must throw before it alters the table or not at all. */
  synchronized Map<String, Object> change(long expectedVersion, Consumer<Table> change) {
    requireVersion(expectedVersion);
    change.accept(table);
    version++;
    return snapshot();
  }

  synchronized Map<String, Object> hint(long expectedVersion) {
    requireVersion(expectedVersion);
    return Map.of("estimates", table.hint().stream().map(Game::estimate).toList());
  }

  private static Map<String, Object> estimate(MoveEstimate estimate) {
    return Map.of(
        "move", estimate.move().toString(),
        "winChance", estimate.winChance(),
        "matchChance", estimate.matchChance());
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
    SessionScore tally = table.tally();
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("id", id);
    map.put("version", version);
    map.put("opponent", opponent);
    map.put("options", table.view().rules().options());
    map.put("view", table.view().toMap());
    map.put("opening", spell(table.opening()));
    table.restart().ifPresent(restart -> map.put("restart", spell(restart)));
    map.put("pipsLeft", table.pipsLeft());
    map.put("canUndo", table.canUndo());
    map.put("tally", Map.of("wins", tally.wins(), "ties", tally.ties(), "points", tally.points()));
    table.matchWinner().ifPresent(side -> map.put("matchWinner", side));
    return map;
  }

  private static String spell(Enum<?> constant) {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, constant.name());
  }
}
