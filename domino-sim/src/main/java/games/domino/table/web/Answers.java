package games.domino.table.web;

import com.google.common.base.CaseFormat;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.MoveEstimate;
import games.domino.core.player.ReviewedMove;
import games.domino.table.Session;
import games.domino.table.SessionScore;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A session as the page is told of it. The types in api.js describe these maps. */
final class Answers {
  private Answers() {}

  static Map<String, Object> session(Session session) {
    PlayerView view = session.view();
    SessionScore tally = session.tally();
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("options", view.rules().options());
    map.put("view", view.toMap());
    map.put("moves", session.view().distinctMoves().stream().map(Move::toString).toList());
    view.forcedArm()
        .filter(forcedArm -> view.turn() == Session.PERSON)
        .ifPresent(
            forcedArm ->
                map.put("duty", Map.of("kind", spell(forcedArm.kind()), "arm", forcedArm.arm())));
    map.put("opening", spell(session.opening()));
    session.restart().ifPresent(restart -> map.put("restart", spell(restart)));
    map.put("pipsLeft", session.pipsLeft());
    map.put("canUndo", session.canUndo());
    map.put("tally", Map.of("wins", tally.wins(), "ties", tally.ties(), "points", tally.points()));
    map.put("sheet", session.sheet());
    session.nextMultiplier().ifPresent(factor -> map.put("nextMultiplier", factor));
    return map;
  }

  static Map<String, Object> hint(Session session) {
    return Map.of("estimates", session.hint().stream().map(Answers::estimate).toList());
  }

  static Map<String, Object> review(Session session) {
    List<ReviewedMove> choices = session.distinctChoices();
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
