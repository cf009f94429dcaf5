package games.domino.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Ints;
import games.domino.core.player.Players;
import games.domino.core.testkit.DominoArbitraries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;

@PropertyDefaults(tries = 300)
class GamePropertyTest implements AnyGame {
  @Property(seed = "1")
  void noTileIsLostOrDoubled(@ForAll("states") GameState state) {
    List<Tile> tiles = new ArrayList<>(state.line().tiles());
    tiles.addAll(state.boneyard());
    for (int seat = 0; seat < state.rules().players(); seat++) {
      tiles.addAll(state.hand(seat));
    }
    Collections.sort(tiles);

    assertThat(tiles).isEqualTo(state.rules().tiles());
    assertThat(state.line().tiles()).hasSize(state.playCount());
  }

  @Property(seed = "2")
  void neighboursInTheLineMatch(@ForAll("states") GameState state) {
    Line line = state.line();
    int laidOut = line.opening().isPresent() ? 1 : 0;
    for (End end : line.ends().keySet()) {
      int showing =
          switch (end) {
            case LEFT -> line.opening().orElseThrow().low();
            case RIGHT -> line.opening().orElseThrow().high();
            case UP, DOWN -> line.spinner().orElseThrow().low();
          };
      for (PlacedTile placed : line.arm(end)) {
        assertThat(placed.inner()).isEqualTo(showing);
        showing = placed.outer();
        laidOut++;
      }
      assertThat(line.ends()).containsEntry(end, showing);
    }
    assertThat(laidOut).isEqualTo(state.playCount());
  }

  @Property(seed = "3", tries = 150)
  void playAcceptsExactlyTheLegalMovesOutOfAllThatCanBeWritten(@ForAll("states") GameState state) {
    List<Move> all = DominoArbitraries.moves().allValues().orElseThrow().toList();
    List<Move> legal = List.copyOf(state.legalMoves());

    assertThat(all.stream().filter(move -> accepts(state, move)))
        .containsExactlyInAnyOrderElementsOf(legal);
    assertThat(all.stream().filter(move -> state.whyIllegal(state.turn(), move).isEmpty()))
        .containsExactlyInAnyOrderElementsOf(legal);
    assertThat(all.stream().filter(state.legalMoves()::contains))
        .containsExactlyInAnyOrderElementsOf(legal);
    assertThat(legal.isEmpty()).isEqualTo(state.isOver());
  }

  @Property(seed = "4")
  void everyRoundEnds(@ForAll("rules") Rules rules, @ForAll long seed) {
    // Each tile is drawn and placed at most once, with at most a circuit of passes after each.
    int mostMoves = 2 * rules.tiles().size() * (1 + rules.players());
    RandomGenerator random = Seeds.generator(seed);
    GameState state = GameState.deal(rules, seed);
    for (int moves = 0; moves < mostMoves && !state.isOver(); moves++) {
      state = state.play(Players.random().choose(state.view(), random));
    }

    assertThat(state.outcome()).isPresent();
  }

  @Property(seed = "5")
  void aParentNeverChangesAndUndoReturnsToIt(@ForAll("states") GameState state) {
    String before = state + " " + state.view() + state.boneyard();
    for (Move move : state.legalMoves()) {
      assertThat(state.play(move).previous()).contains(state);
    }

    assertThat(state + " " + state.view() + state.boneyard()).isEqualTo(before);
  }

  @Property(seed = "6")
  void aSideScoresItsPointsInPlayAndItsAward(@ForAll("finishedStates") GameState state) {
    Outcome outcome = state.outcome().orElseThrow();
    int[] points = new int[state.rules().sides()];
    state
        .history()
        .forEach(played -> points[state.rules().sideOf(played.seat())] += played.points());
    outcome.winningSide().ifPresent(side -> points[side] += outcome.award());

    assertThat(state.view().scores()).isEqualTo(Ints.asList(points));
  }

  @Property(seed = "7")
  void aMatchIsOverExactlyWhenItsWinnerAloneHasReachedTheTarget(@ForAll("matches") Match match) {
    Assume.that(match.rules().target() > 0);

    assertThat(
            IntStream.range(0, match.rules().sides())
                .filter(side -> match.score(side) >= match.rules().target())
                .toArray())
        .isEqualTo(match.winningSide().stream().toArray());
    assertThat(match.isOver()).isEqualTo(match.winningSide().isPresent());
  }

  private static boolean accepts(GameState state, Move move) {
    try {
      return state.play(move).previous().isPresent();
    } catch (IllegalMoveException refused) {
      return false;
    }
  }
}
