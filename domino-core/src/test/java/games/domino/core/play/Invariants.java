package games.domino.core.play;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Arm;
import games.domino.core.Board;
import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.PlacedTile;
import games.domino.core.PlayedMove;
import games.domino.core.Rules;
import games.domino.core.ScoreItem;
import games.domino.core.ScoreReason;
import games.domino.core.Tile;
import games.domino.core.testkit.DominoArbitraries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What holds of every state, whatever its rules. */
final class Invariants {
  private static final List<Move> ALL_MOVES =
      DominoArbitraries.moves().allValues().orElseThrow().toList();

  private Invariants() {}

  static void check(GameState state) {
    noTileIsLostOrDoubled(state);
    neighboursOnTheBoardMatch(state.board());
    exactlyTheLegalMovesAreAccepted(state);
    legalMovesAreInOrder(state);
    undoReturnsToTheUnchangedParent(state);
    breakdownsAddUp(state);
  }

  private static void noTileIsLostOrDoubled(GameState state) {
    List<Tile> tiles = new ArrayList<>(state.boneyard());
    state.board().center().ifPresent(tiles::add);
    state.board().arms().forEach(arm -> arm.tiles().forEach(placed -> tiles.add(placed.tile())));
    for (int seat = 0; seat < state.rules().players(); seat++) {
      tiles.addAll(state.hand(seat));
    }
    if (state.rules().noBlank()) {
      tiles.add(Tile.of(0, 0));
    }
    Collections.sort(tiles);

    assertThat(tiles).isEqualTo(state.rules().tiles());
    assertThat(state.playCount())
        .isEqualTo(state.moves().stream().filter(move -> move.tile().isPresent()).count());
    assertThat(state.drawCount()).isEqualTo(Collections.frequency(state.moves(), Move.draw()));
  }

  private static void neighboursOnTheBoardMatch(Board board) {
    for (Arm arm : board.arms()) {
      int showing = arm.end().equals(Optional.of(End.LEFT)) ? arm.root().low() : arm.root().high();
      for (PlacedTile placed : arm.tiles()) {
        assertThat(placed.inner()).isEqualTo(showing);
        showing = placed.outer();
      }
      assertThat(arm.value()).isEqualTo(showing);
      assertThat(board.arms().get(arm.number())).isEqualTo(arm);
    }
  }

  private static void exactlyTheLegalMovesAreAccepted(GameState state) {
    List<Move> legal = List.copyOf(state.legalMoves());

    assertThat(ALL_MOVES.stream().filter(move -> state.whyIllegal(state.turn(), move).isEmpty()))
        .containsExactlyInAnyOrderElementsOf(legal);
    assertThat(ALL_MOVES.stream().filter(state.legalMoves()::contains))
        .containsExactlyInAnyOrderElementsOf(legal);
    assertThat(legal.isEmpty()).isEqualTo(state.isOver());
  }

  private static void legalMovesAreInOrder(GameState state) {
    Comparator<Move> order =
        Comparator.comparing(Move::isPass)
            .thenComparing(move -> move.end().orElse(End.LEFT))
            .thenComparing(move -> move.arm().orElse(0))
            .thenComparing(move -> move.tile().orElse(Tile.of(0, 0)));

    assertThat(state.legalMoves()).isSortedAccordingTo(order);
  }

  private static void undoReturnsToTheUnchangedParent(GameState state) {
    String before = state + " " + state.board() + state.hand(state.turn()) + state.boneyard();

    for (Move move : state.legalMoves()) {
      assertThat(state.play(move).previous()).contains(state);
    }
    assertThat(state + " " + state.board() + state.hand(state.turn()) + state.boneyard())
        .isEqualTo(before);
  }

  private static void breakdownsAddUp(GameState state) {
    Rules rules = state.rules();
    int[] inPlay = new int[rules.sides()];
    for (PlayedMove played : state.history()) {
      played.breakdown().forEach(item -> inPlay[item.side()] += item.points());
    }
    List<ScoreItem> items = state.outcome().map(Outcome::breakdown).orElse(List.of());
    boolean wiped = items.stream().anyMatch(item -> item.reason() == ScoreReason.LOVE);

    assertThat(items)
        .noneMatch(item -> item.points() == 0 || item.reason() == ScoreReason.UNSTATED);
    for (int side = 0; side < rules.sides(); side++) {
      int points = state.isOver() ? checkedPoints(state, side, inPlay[side]) : inPlay[side];
      assertThat(state.score(side))
          .isEqualTo(wiped ? 0 : state.context().scores().get(side) + points);
    }
  }

  private static int checkedPoints(GameState end, int side, int inPlay) {
    Outcome outcome = end.outcome().orElseThrow();
    int award = outcome.winningSide().equals(OptionalInt.of(side)) ? outcome.award() : 0;

    assertThat(outcome.points(side))
        .isEqualTo(
            outcome.breakdown().stream()
                .filter(item -> item.side() == side)
                .mapToInt(ScoreItem::points)
                .sum());
    if (!end.rules().lowestWins()) {
      assertThat(outcome.points(side)).isEqualTo(inPlay + award);
    }
    return outcome.points(side);
  }
}
