package games.domino.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import games.domino.core.internal.Arrangement;
import games.domino.core.internal.MatchScore;
import games.domino.core.internal.Start;
import games.domino.core.internal.Words;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Views as plain data. Outside bots and {@link ViewReader} read these keys, so none may change. */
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
    Board board = view.board();
    MatchContext context = view.context();
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    map.put("rules", view.rules().toString());
    map.put("round", context.round());
    map.put("target", context.target());
    map.put("multiplier", context.multiplier());
    map.put("leader", view.leader());
    map.put("turn", view.turn());
    map.put("ends", byArm(board, Arm::value));
    if (board.layout() == LayoutRule.LINE) {
      map.put("line", line(view.line(), board));
    }
    map.put("history", each(view.history(), ViewMaps::playedMove));
    map.put("handSizes", view.handSizes());
    map.put("boneyardSize", view.boneyardSize());
    map.put("scores", view.scores());
    if (view.isOver()) {
      map.put("outcome", outcome(view.outcome().orElseThrow(), view.rules().sides()));
      map.put("hands", each(view.revealedHands(), hand -> each(hand, Tile::toString)));
    }
    map.put("board", board(board));
    map.put("start", start(view.position.setup().start()));
    view.matchOutcome().ifPresent(outcome -> map.put("match", matchOutcome(outcome)));
    return map.buildOrThrow();
  }

  private static Map<String, Object> byArm(Board board, Function<Arm, Object> plain) {
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    for (Arm arm : board.arms()) {
      map.put(arm.end().map(End::letter).orElse(Integer.toString(arm.number())), plain.apply(arm));
    }
    return map.buildOrThrow();
  }

  private static Map<String, Object> line(Line line, Board board) {
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    board.center().ifPresent(tile -> map.put("opening", tile.toString()));
    line.spinner().ifPresent(tile -> map.put("spinner", tile.toString()));
    for (End end : End.values()) {
      boolean open = end.index < board.arms().size();
      map.put(end.letter(), open ? tiles(board.arms().get(end.index)) : List.of());
    }
    map.put("endTotal", line.endTotal());
    return map.put("counts", byArm(board, Arm::count)).buildOrThrow();
  }

  private static Map<String, Object> board(Board board) {
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    map.put("layout", Words.spell(board.layout()));
    board.center().ifPresent(tile -> map.put("center", tile.toString()));
    return map.put("arms", each(board.arms(), ViewMaps::arm)).buildOrThrow();
  }

  private static Map<String, Object> arm(Arm arm) {
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    map.put("number", arm.number());
    arm.end().ifPresent(end -> map.put("end", end.letter()));
    map.put("root", arm.root().toString());
    map.put("tiles", tiles(arm));
    map.put("value", arm.value());
    map.put("count", arm.count());
    arm.owner().ifPresent(seat -> map.put("owner", seat));
    return map.put("marks", each(arm.marks.asList(), Words::spell)).buildOrThrow();
  }

  private static List<Object> tiles(Arm arm) {
    return each(arm.tiles(), PlacedTile::toString);
  }

  /** What the round began with, as far as the other keys do not tell. */
  private static Map<String, Object> start(Start start) {
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    map.put("scores", start.score().scores());
    map.put("rounds", start.score().rounds());
    if (start.score().opener() != MatchScore.BY_OPENING_RULE) {
      map.put("freeOpener", start.score().opener());
    }
    Arrangement arrangement = start.arrangement();
    if (arrangement != null) {
      map.put("line", each(arrangement.placements().asList(), move -> Move.at(move).toString()));
      map.put("handSizes", ImmutableList.copyOf(arrangement.handSizes().asList()));
    }
    return map.buildOrThrow();
  }

  private static Map<String, Object> playedMove(PlayedMove played) {
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    map.put("seat", played.seat()).put("move", played.move().toString());
    played.drawnTile().ifPresent(tile -> map.put("drawn", tile.toString()));
    if (played.points() > 0) {
      map.put("points", played.points());
    }
    if (!played.breakdown().isEmpty()) {
      map.put("breakdown", each(played.breakdown(), ViewMaps::item));
    }
    return map.buildOrThrow();
  }

  private static Map<String, Object> outcome(Outcome outcome, int sides) {
    List<Integer> allSides = IntStream.range(0, sides).boxed().toList();
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    map.put("ending", Words.spell(outcome.ending()));
    outcome.winningSide().ifPresent(side -> map.put("winningSide", side));
    outcome.winningSeat().ifPresent(seat -> map.put("winningSeat", seat));
    map.put("award", outcome.award());
    map.put("points", each(allSides, outcome::points));
    map.put("pips", each(allSides, outcome::pips));
    map.put("breakdown", each(outcome.breakdown(), ViewMaps::item));
    return map.buildOrThrow();
  }

  private static Map<String, Object> item(ScoreItem item) {
    return ImmutableMap.of(
        "side", item.side(), "reason", Words.spell(item.reason()), "points", item.points());
  }

  private static Map<String, Object> matchOutcome(MatchOutcome outcome) {
    ImmutableMap.Builder<String, Object> map = ImmutableMap.builder();
    map.put("ending", Words.spell(outcome.ending()));
    outcome.winningSide().ifPresent(side -> map.put("winningSide", side));
    map.put("bestSides", outcome.bestSides());
    outcome.resignedSeat().ifPresent(seat -> map.put("resignedSeat", seat));
    return map.buildOrThrow();
  }

  private static <T> List<Object> each(List<T> items, Function<T, Object> plain) {
    ImmutableList.Builder<Object> list = ImmutableList.builderWithExpectedSize(items.size());
    items.forEach(item -> list.add(plain.apply(item)));
    return list.build();
  }
}
