package games.domino.core;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Views as plain data. Outside bots read these keys, so none may change or go. */
final class ViewMaps {
  private ViewMaps() {}

  static Map<String, Object> ofPlayer(PlayerView view) {
    return ImmutableMap.<String, Object>builder()
        .put("seat", view.seat())
        .put("hand", each(view.hand(), Tile::toString))
        .put("legalMoves", each(view.legalMoves(), Move::toString))
        .putAll(ofTable(view))
        .buildOrThrow();
  }

  static Map<String, Object> ofTable(TableView view) {
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    map.put("rules", view.rules().toString());
    map.put("round", view.context().round());
    map.put("target", view.context().target());
    map.put("multiplier", view.context().multiplier());
    map.put("leader", view.leader());
    map.put("turn", view.turn());
    map.put("ends", ends(view.line()));
    map.put("line", line(view.line()));
    map.put("history", each(view.history(), ViewMaps::playedMove));
    map.put("handSizes", view.handSizes());
    map.put("boneyardSize", view.boneyardSize());
    map.put("scores", view.scores());
    if (view.isOver()) {
      map.put("outcome", outcome(view.outcome().orElseThrow(), view.rules().sides()));
      map.put("hands", each(view.revealedHands(), hand -> each(hand, Tile::toString)));
    }
    return map.buildOrThrow();
  }

  private static Map<String, Object> ends(Line line) {
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    line.ends().forEach((end, value) -> map.put(end.letter(), value));
    return map.buildOrThrow();
  }

  private static Map<String, Object> line(Line line) {
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    line.opening().ifPresent(tile -> map.put("opening", tile.toString()));
    line.spinner().ifPresent(tile -> map.put("spinner", tile.toString()));
    for (End end : End.values()) {
      map.put(end.letter(), each(line.arm(end), PlacedTile::toString));
    }
    return map.put("endTotal", line.endTotal()).buildOrThrow();
  }

  private static Map<String, Object> playedMove(PlayedMove played) {
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    map.put("seat", played.seat()).put("move", played.move().toString());
    played.drawnTile().ifPresent(tile -> map.put("drawn", tile.toString()));
    if (played.points() > 0) {
      map.put("points", played.points());
    }
    return map.buildOrThrow();
  }

  private static Map<String, Object> outcome(Outcome outcome, int sides) {
    List<Integer> allSides = IntStream.range(0, sides).boxed().toList();
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    map.put("ending", RuleOption.spell(outcome.ending()));
    outcome.winningSide().ifPresent(side -> map.put("winningSide", side));
    outcome.winningSeat().ifPresent(seat -> map.put("winningSeat", seat));
    map.put("award", outcome.award());
    map.put("points", each(allSides, outcome::points));
    map.put("pips", each(allSides, outcome::pips));
    return map.buildOrThrow();
  }

  private static <T> List<Object> each(List<T> items, Function<T, Object> plain) {
    return items.stream().map(plain).collect(toImmutableList());
  }
}
