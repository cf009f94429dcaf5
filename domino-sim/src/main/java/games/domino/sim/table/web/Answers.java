package games.domino.sim.table.web;

import com.google.common.base.CaseFormat;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.MoveEstimate;
import games.domino.core.player.ReviewedMove;
import games.domino.sim.table.Duty;
import games.domino.sim.table.SessionScore;
import games.domino.sim.table.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A table as the page is told of it. The types in api.js describe these maps. */
final class Answers {
  private Answers() {}

  static Map<String, Object> table(Table table) {
    PlayerView view = table.view();
    SessionScore tally = table.tally();
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("options", view.rules().options());
    map.put("view", view.toMap());
    map.put("moves", table.distinctMoves().stream().map(Move::toString).toList());
    Duty.of(view)
        .ifPresent(duty -> map.put("duty", Map.of("kind", spell(duty.kind()), "arm", duty.arm())));
    map.put("opening", spell(table.opening()));
    table.restart().ifPresent(restart -> map.put("restart", spell(restart)));
    map.put("pipsLeft", table.pipsLeft());
    map.put("canUndo", table.canUndo());
    map.put("tally", Map.of("wins", tally.wins(), "ties", tally.ties(), "points", tally.points()));
    map.put("sheet", table.sheet());
    table.nextMultiplier().ifPresent(factor -> map.put("nextMultiplier", factor));
    return map;
  }

  static Map<String, Object> hint(Table table) {
    return Map.of("estimates", table.hint().stream().map(Answers::estimate).toList());
  }

  static Map<String, Object> review(Table table) {
    List<ReviewedMove> choices = table.distinctChoices();
    return Map.of(
        "choices", choices.size(),
        "mistakes",
            choices.stream().filter(ReviewedMove::isMistake).map(Answers::mistake).toList());
  }

  private static Map<String, Object> mistake(ReviewedMove mistake) {
    return Map.of(
        "view", mistake.view().toMap(),
        "played", estimate(mistake.played()),
        "best", estimate(mistake.best()));
  }

  private static Map<String, Object> estimate(MoveEstimate estimate) {
    return Map.of(
        "move",
        estimate.move().toString(),
        "winChance",
        estimate.winChance(),
        "matchChance",
        estimate.matchChance(),
        "expectedMargin",
        estimate.expectedMargin());
  }

  private static String spell(Enum<?> constant) {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, constant.name());
  }
}
