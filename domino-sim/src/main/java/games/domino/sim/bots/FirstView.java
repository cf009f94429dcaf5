package games.domino.sim.bots;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import games.domino.core.AwardRule;
import games.domino.core.BlockRule;
import games.domino.core.End;
import games.domino.core.Line;
import games.domino.core.MatchContext;
import games.domino.core.OpeningRule;
import games.domino.core.PlayedMove;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The view of a seat on turn as release 0.1.0 sent it, for the rules that it could play. It is
 * written apart from {@link PlayerView#toMap}, since that may gain keys and this may not.
 */
final class FirstView {
  private static final ImmutableSet<String> OPTIONS =
      ImmutableSet.of(
          "players", "teams", "set", "hand", "draw", "reserve", "opening", "blocked", "award",
          "fives", "spinner", "redeal", "target", "tie", "lead");
  private static final ImmutableSet<AwardRule> AWARDS =
      ImmutableSet.of(AwardRule.OPPONENTS, AwardRule.DIFFERENCE, AwardRule.ALL, AwardRule.FINISH);

  private FirstView() {}

  static boolean covers(Rules rules) {
    Map<String, String> defaults = Rules.block().options();
    for (Map.Entry<String, String> option : rules.options().entrySet()) {
      if (!OPTIONS.contains(option.getKey())
          && !option.getValue().equals(defaults.get(option.getKey()))) {
        return false;
      }
    }
    return rules.players() <= 4
        && rules.highestValue() <= 9
        && rules.openingRule() != OpeningRule.LOWEST
        && rules.blockRule() != BlockRule.BLOCKER
        && AWARDS.contains(rules.awardRule());
  }

  static Map<String, Object> of(PlayerView view) {
    MatchContext context = view.context();
    Line line = view.line();
    Map<String, Integer> ends = new LinkedHashMap<>();
    line.ends().forEach((end, value) -> ends.put(end.letter(), value));
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("seat", view.seat());
    map.put("hand", words(view.hand()));
    map.put("legalMoves", words(view.legalMoves()));
    map.put("rules", view.rules().toString());
    map.put("round", context.round());
    map.put("target", context.target());
    map.put("multiplier", context.multiplier());
    map.put("leader", view.leader());
    map.put("turn", view.turn());
    map.put("ends", ends);
    map.put("line", line(line));
    map.put("history", Lists.transform(view.history(), FirstView::playedMove));
    map.put("handSizes", view.handSizes());
    map.put("boneyardSize", view.boneyardSize());
    map.put("scores", view.scores());
    return map;
  }

  private static Map<String, Object> line(Line line) {
    Map<String, Object> map = new LinkedHashMap<>();
    line.opening().ifPresent(tile -> map.put("opening", tile.toString()));
    line.spinner().ifPresent(tile -> map.put("spinner", tile.toString()));
    for (End end : End.values()) {
      map.put(end.letter(), words(line.arm(end)));
    }
    map.put("endTotal", line.endTotal());
    return map;
  }

  private static Map<String, Object> playedMove(PlayedMove played) {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("seat", played.seat());
    map.put("move", played.move().toString());
    played.drawnTile().ifPresent(tile -> map.put("drawn", tile.toString()));
    if (played.points() > 0) {
      map.put("points", played.points());
    }
    return map;
  }

  private static List<String> words(List<?> items) {
    return Lists.transform(items, Object::toString);
  }
}
