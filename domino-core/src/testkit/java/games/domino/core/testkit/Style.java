package games.domino.core.testkit;

import com.google.common.collect.ImmutableList;
import games.domino.core.Arm;
import games.domino.core.End;
import games.domino.core.ForcedArm;
import games.domino.core.GameState;
import games.domino.core.LayoutRule;
import games.domino.core.Move;
import games.domino.core.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntBiFunction;
import java.util.random.RandomGenerator;

/**
 * A leaning among the legal moves. Held for a whole round, it leads where chance seldom does.
 *
 * @param sign 1 to choose the highest figure, -1 the lowest, and 0 any move
 */
@SuppressWarnings("EnumOrdinal") // The numbers only tell constants apart, and are never stored.
record Style(ToIntBiFunction<GameState, Move> figure, int sign) {
  private static final ImmutableList<ToIntBiFunction<GameState, Move>> FIGURES =
      ImmutableList.of(
          (state, move) -> move.tile().filter(Tile::isDouble).isPresent() ? 1 : 0,
          (state, move) -> move.tile().map(Tile::pips).orElse(-1),
          (state, move) -> move.end().map(End::ordinal).orElse(move.arm().orElse(-1)),
          (state, move) -> state.play(move).score(state.rules().sideOf(state.turn())),
          (state, move) -> placements(state.play(move)),
          (state, move) -> Integer.bitCount(suitsWanted(state.play(move))));

  static Style any(RandomGenerator random) {
    return new Style(Games.anyOf(FIGURES, random), random.nextInt(3) - 1);
  }

  Move choose(GameState state, RandomGenerator random) {
    List<Move> best = new ArrayList<>();
    int highest = Integer.MIN_VALUE;
    for (Move move : state.legalMoves()) {
      int value = sign == 0 ? 0 : sign * figure.applyAsInt(state, move);
      if (value > highest) {
        highest = value;
        best.clear();
      }
      if (value == highest) {
        best.add(move);
      }
    }
    return Games.anyOf(best, random);
  }

  private static int placements(GameState state) {
    List<Move> legal = state.legalMoves();
    return legal.isEmpty() || legal.get(0).tile().isEmpty() ? 0 : legal.size();
  }

  /** A bit for each suit that an arm shows, or for that of the one arm which must be played on. */
  static int suitsWanted(GameState state) {
    int suits = 0;
    if (state.rules().layoutRule() == LayoutRule.LINE) {
      for (int value : state.line().ends().values()) {
        suits |= 1 << value;
      }
      return suits;
    }
    Optional<ForcedArm> forced = state.spectatorView().forcedArm();
    for (Arm arm : state.board().arms()) {
      if (forced.isEmpty() || forced.get().arm() == arm.number()) {
        suits |= 1 << arm.value();
      }
    }
    return suits;
  }
}
