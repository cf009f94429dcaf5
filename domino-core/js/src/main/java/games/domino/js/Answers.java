package games.domino.js;

import com.google.common.collect.ImmutableMap;
import games.domino.core.End;
import games.domino.core.ForcedArm;
import games.domino.core.IllegalMoveException;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.geometry.Box;
import games.domino.core.geometry.Geometry;
import games.domino.core.geometry.LaidTile;
import games.domino.core.player.MoveEstimate;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Review;
import games.domino.core.player.ReviewedMove;
import games.domino.core.search.NodeLimitException;
import games.domino.core.search.Solution;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The core's values as the plain objects of api.d.ts. An empty optional leaves its key out. */
final class Answers {
  private Answers() {}

  static Object error(RuntimeException e) {
    String message = e.getMessage();
    return ImmutableMap.of(
        "message", message == null ? e.toString() : message, "reason", reason(e));
  }

  private static Object reason(RuntimeException e) {
    if (e instanceof IllegalMoveException illegal) {
      return illegal.reason();
    }
    if (e instanceof NodeLimitException) {
      return "node-limit";
    }
    if (e instanceof IllegalArgumentException) {
      return "bad-argument";
    }
    return e instanceof IllegalStateException ? "wrong-moment" : "internal";
  }

  static Object rules(Rules rules) {
    return ImmutableMap.of(
        "spec", rules,
        "options", rules.options(),
        "players", rules.players(),
        "sides", rules.sides(),
        "sideOf", IntStream.range(0, rules.players()).mapToObj(rules::sideOf).toList(),
        "lowestWins", rules.lowestWins(),
        "isSingleRound", rules.isSingleRound(),
        "tiles", rules.tiles());
  }

  static Object move(Move move) {
    return ImmutableMap.of(
        "tile", move.tile(), "end", move.end().map(End::letter), "arm", boxed(move.arm()));
  }

  static Object context(MatchContext context) {
    return ImmutableMap.of(
        "scores", context.scores(),
        "round", context.round(),
        "multiplier", context.multiplier(),
        "opener", boxed(context.freeOpener()));
  }

  static Object forcedArm(ForcedArm forced) {
    return ImmutableMap.of("kind", forced.kind(), "arm", forced.arm());
  }

  static Object provider(PlayerProvider provider) {
    return ImmutableMap.of(
        "name", provider.name(),
        "description", provider.description(),
        "options", provider.options());
  }

  static Object player(PlayerSpec player) {
    return ImmutableMap.of("spec", player, "name", player.provider().name());
  }

  static Object estimate(MoveEstimate estimate) {
    return ImmutableMap.of(
        "move", estimate.move(),
        "winChance", estimate.winChance(),
        "matchChance", estimate.matchChance(),
        "standardError", estimate.standardError(),
        "expectedPoints", estimate.expectedPoints(),
        "expectedMargin", estimate.expectedMargin());
  }

  static Object review(Review review) {
    return ImmutableMap.of(
        "choices", review.choices().stream().map(Answers::choice).toList(),
        "isComplete", review.isComplete(),
        "isWellPlayed", review.isWellPlayed());
  }

  private static Object choice(ReviewedMove choice) {
    return ImmutableMap.of(
        "index", choice.index(),
        "view", choice.view().toMap(),
        "played", estimate(choice.played()),
        "best", estimate(choice.best()),
        "cost", choice.cost(),
        "standardError", choice.standardError(),
        "isMistake", choice.isMistake(),
        "isGood", choice.isGood(),
        "isForMatch", choice.isForMatch());
  }

  static Object solution(Solution solution) {
    return ImmutableMap.of("value", solution.value(), "line", solution.line());
  }

  static Object geometry(Geometry geometry) {
    return ImmutableMap.of(
        "tileWidth", geometry.tileWidth(),
        "bounds", box(geometry.bounds()),
        "tiles", geometry.tiles().stream().map(Answers::laidTile).toList(),
        "spots", boxes(geometry.spots()),
        "labels", boxes(geometry.labels()),
        "links", boxes(geometry.links()));
  }

  private static Object laidTile(LaidTile laid) {
    return ImmutableMap.of(
        "tile", laid.tile(),
        "box", box(laid.box()),
        "direction", laid.direction(),
        "degrees", laid.direction().degrees(),
        "lowHalf", box(laid.lowHalf()),
        "highHalf", box(laid.highHalf()));
  }

  private static Object boxes(List<Box> boxes) {
    return boxes.stream().map(Answers::box).toList();
  }

  private static Object box(Box box) {
    return ImmutableMap.of(
        "x", box.x(), "y", box.y(), "width", box.width(), "height", box.height());
  }

  private static Optional<Integer> boxed(OptionalInt number) {
    return number.isPresent() ? Optional.of(number.getAsInt()) : Optional.empty();
  }
}
