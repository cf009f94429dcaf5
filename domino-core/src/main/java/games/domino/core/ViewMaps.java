package games.domino.core;

import games.domino.core.internal.round.Start;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.internal.text.Words;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Views as plain data. Outside bots and {@link ViewReader} read these keys, so none may change. */
final class ViewMaps {
  private ViewMaps() {}

  static Map<String, Object> of(TableView view) {
    Keys map = new Keys();
    if (view instanceof PlayerView own) {
      map.put("seat", own.seat())
          .put("hand", texts(own.hand()))
          .put("legalMoves", texts(own.legalMoves()));
    }
    Board board = view.board();
    Start start = view.position.setup().start();
    return map.put("rules", view.rules().toString())
        .put("round", start.score().round())
        .put("target", start.score().target())
        .put("multiplier", start.score().multiplier())
        .put("leader", view.leader())
        .put("turn", view.turn())
        .put("ends", byArm(board, Arm::value))
        .put("line", board.layout() == LayoutRule.LINE ? line(view.line(), board) : null)
        .put("history", each(view.history(), ViewMaps::playedMove))
        .put("handSizes", view.handSizes())
        .put("boneyardSize", view.boneyardSize())
        .put("scores", view.scores())
        .put("outcome", view.outcome().map(end -> outcome(end, view.rules().sides())))
        .put("hands", view.isOver() ? each(view.revealedHands(), ViewMaps::texts) : null)
        .put("board", board(board))
        .put("start", start(start))
        .put("match", view.matchOutcome().map(ViewMaps::matchOutcome))
        .done();
  }

  private static Map<String, Object> byArm(Board board, Function<Arm, Object> plain) {
    Keys map = new Keys();
    for (Arm arm : board.arms()) {
      End end = arm.end().orElse(null);
      map.put(end == null ? Integer.toString(arm.number()) : end.letter(), plain.apply(arm));
    }
    return map.done();
  }

  private static Map<String, Object> line(Line line, Board board) {
    Keys map = new Keys().put("opening", board.center().map(Tile::toString));
    map.put("spinner", line.spinner().map(Tile::toString));
    for (End end : End.values()) {
      boolean open = end.index < board.arms().size();
      map.put(end.letter(), open ? texts(board.arms().get(end.index).tiles()) : List.of());
    }
    return map.put("endTotal", line.endTotal()).put("counts", byArm(board, Arm::count)).done();
  }

  private static Map<String, Object> board(Board board) {
    Keys map = new Keys().put("layout", Words.spell(board.layout()));
    return map.put("center", board.center().map(Tile::toString))
        .put("arms", each(board.arms(), ViewMaps::arm))
        .done();
  }

  private static Map<String, Object> arm(Arm arm) {
    return new Keys()
        .put("number", arm.number())
        .put("end", arm.end().map(End::letter))
        .put("root", arm.root().toString())
        .put("tiles", texts(arm.tiles()))
        .put("value", arm.value())
        .put("count", arm.count())
        .put("owner", arm.owner())
        .put("marks", arm.marks())
        .done();
  }

  /** What the round began with, as far as the other keys do not tell. */
  private static Map<String, Object> start(Start start) {
    MatchScore score = start.score();
    Keys map = new Keys().put("scores", score.scores()).put("rounds", score.rounds());
    map.put("freeOpener", Numbered.ifAny(score.opener()));
    if (start.arrangement() != null) {
      map.put("line", each(start.laid(), move -> Move.at(move).toString()));
      map.put("handSizes", start.arrangement().handSizes());
    }
    return map.done();
  }

  private static Map<String, Object> playedMove(PlayedMove played) {
    Keys map = new Keys().put("seat", played.seat()).put("move", played.move().toString());
    map.put("drawn", played.drawnTile().map(Tile::toString));
    if (!played.breakdown().isEmpty()) {
      map.put("points", played.points() != 0 ? played.points() : null);
      map.put("breakdown", each(played.breakdown(), ViewMaps::item));
    }
    if (!played.withheld().isEmpty()) {
      map.put("withheld", each(played.withheld(), ViewMaps::item));
    }
    return map.done();
  }

  private static Map<String, Object> outcome(Outcome outcome, int sides) {
    return new Keys()
        .put("ending", Words.spell(outcome.ending()))
        .put("winningSide", outcome.winningSide())
        .put("winningSeat", outcome.winningSeat())
        .put("award", outcome.award())
        .put("points", Numbered.list(sides, outcome::points))
        .put("pips", Numbered.list(sides, outcome::pips))
        .put("breakdown", each(outcome.breakdown(), ViewMaps::item))
        .done();
  }

  private static Map<String, Object> item(ScoreItem item) {
    Keys map = new Keys().put("side", item.side()).put("reason", Words.spell(item.reason()));
    map.put("label", item.reason() == ScoreReason.HOUSE ? item.label() : null);
    return map.put("points", item.points()).done();
  }

  private static Map<String, Object> matchOutcome(MatchOutcome outcome) {
    return new Keys()
        .put("ending", Words.spell(outcome.ending()))
        .put("winningSide", outcome.winningSide())
        .put("bestSides", outcome.bestSides())
        .put("resignedSeat", outcome.resignedSeat())
        .done();
  }

  private static List<Object> texts(List<?> items) {
    return each(items, Object::toString);
  }

  private static <T> List<Object> each(List<T> items, Function<T, Object> plain) {
    return Numbered.list(items.size(), n -> plain.apply(items.get(n)));
  }

  /** A map in the making, which keeps its keys in order and leaves out those without a value. */
  private static final class Keys {
    private final Map<String, Object> map = new LinkedHashMap<>();

    Keys put(String key, @Nullable Object value) {
      if (value != null) {
        map.put(key, value);
      }
      return this;
    }

    Keys put(String key, Optional<?> value) {
      return put(key, value.orElse(null));
    }

    Keys put(String key, OptionalInt value) {
      return put(key, value.isPresent() ? value.getAsInt() : null);
    }

    Map<String, Object> done() {
      return Collections.unmodifiableMap(map);
    }
  }
}
