package games.domino.core;

import static com.google.common.collect.ImmutableMultiset.toImmutableMultiset;

import com.google.common.collect.ImmutableMultiset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the moves that differ in more than looks, so that nobody is asked an idle question. */
final class DistinctMoves {
  private static final int LEFT_AND_RIGHT = 2;

  /** What the rules can tell of an arm. */
  private record Tip(int value, int count, boolean bare, boolean decidesFinish) {
    static Tip of(Arm arm, Rules rules) {
      boolean readsFinish = rules.awardRule() == AwardRule.FINISH || rules.capicua() > 0;
      return new Tip(
          arm.value(),
          rules.fives() || rules.threes() ? arm.count() : 0,
          arm.isBare(),
          readsFinish && arm.number() < LEFT_AND_RIGHT);
    }
  }

  private record Effect(Tile tile, ImmutableMultiset<Tip> tips) {}

  private DistinctMoves() {}

  /** The legal moves in their order. Of those with one effect, that on the shortest arm stays. */
  static List<Move> of(GameState state) {
    // No two trains have the same owner, and a house rule can tell any two arms apart.
    if (state.legalMoves().size() < 2
        || state.rules().layoutRule() == LayoutRule.TRAINS
        || !state.rules().houseRules().isEmpty()) {
      return state.legalMoves();
    }
    Map<Effect, Move> kept = new HashMap<>();
    for (Move move : state.legalMoves()) {
      kept.merge(
          effect(state, move), move, (a, b) -> armLength(state, b) < armLength(state, a) ? b : a);
    }
    return state.legalMoves().stream().filter(kept::containsValue).toList();
  }

  private static Effect effect(GameState state, Move move) {
    return new Effect(
        move.tile().orElseThrow(),
        state.play(move).board().arms().stream()
            .map(arm -> Tip.of(arm, state.rules()))
            .collect(toImmutableMultiset()));
  }

  private static int armLength(GameState state, Move move) {
    return state.board().arms().stream()
        .filter(arm -> arm.move(move.tile().orElseThrow()).equals(move))
        .mapToInt(arm -> arm.tiles().size())
        .sum();
  }
}
