package games.domino.core.player.internal.heuristic;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.AnyGame;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Tile;
import games.domino.core.internal.Access;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.round.Observation;
import games.domino.core.testkit.DominoArbitraries;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class CluesPropertyTest implements AnyGame {
  @Property(seed = "1", tries = 500)
  void neverRuleOutTheTrueHand(@ForAll("packedStates") GameState state) {
    Assume.that(!state.isOver());
    PlayerView view = state.view();
    LineClues clues = (LineClues) Clues.of(Access.get().observation(view));
    int rival = Access.get().variant(state.rules()).seatAfter(view.seat());
    long unseen = mask(view.unseenTiles());
    long hand = mask(state.hand(rival));

    HiddenHand hidden = clues.hiddenHand(rival, unseen);

    assertThat(hidden.size()).isEqualTo(Long.bitCount(hand));
    assertThat(hand & ~hidden.possible()).isZero();
    assertThat(Long.bitCount(hand & ~hidden.oldPool())).isLessThanOrEqualTo(hidden.newTiles());
    for (int value = 0; value <= Tiles.MAX_VALUE; value++) {
      if ((hand & Tiles.suit(value)) != 0) {
        assertThat(hidden.chanceOfNone(Tiles.suit(value))).isLessThan(1);
      }
    }
  }

  @Provide
  Arbitrary<GameState> packedStates() {
    return DominoArbitraries.statesUnder(
        DominoArbitraries.rules().filter(rules -> Access.get().variant(rules).isPacked()));
  }

  @Property(seed = "2", tries = 300)
  void onAnyTableNoHandHasMoreOfASuitThanTheyAllow(@ForAll("states") GameState state) {
    Observation seen = Access.get().observation(state.view(0));
    GeneralClues clues = new GeneralClues(seen.start());
    seen.history().forEach(step -> clues.observe(step.seat(), step.move()));

    for (int seat = 0; seat < state.rules().players(); seat++) {
      for (int suit = 0; suit <= Tiles.MAX_VALUE; suit++) {
        TileSet held = Access.get().position(state).hand(seat).and(TileSet.suit(suit));
        assertThat(held.size()).isLessThanOrEqualTo(clues.most(seat, suit));
      }
    }
  }

  @Property(seed = "3", tries = 300, maxDiscardRatio = 20)
  void aTwinIsLegalAndScoresTheSame(@ForAll("states") GameState state) {
    Assume.that(state.legalMoves().size() > 1);
    Observation seen = Access.get().observation(state.view());
    Clues clues = Clues.of(seen);
    Weights weights = clues.family.weights;

    for (Move move : state.legalMoves()) {
      int code = Access.get().code(move);
      int twin = clues.canonical(code);
      assertThat(state.legalMoves()).contains(Access.get().move(twin));
      assertThat(clues.scorer(seen).score(twin, weights))
          .isFinite()
          .isEqualTo(clues.scorer(seen).score(code, weights));
    }
  }

  @Property(seed = "4", tries = 100)
  void aShortMemoryKeepsTheTableAndLosesTheHands(@ForAll("packedStates") GameState state) {
    Observation seen = Access.get().observation(state.view(0));
    long unseen = mask(state.view(0).unseenTiles());
    LineClues whole = (LineClues) Clues.of(seen);
    LineClues ample = (LineClues) Clues.ofLast(seen.history().size(), seen);
    LineClues none = (LineClues) Clues.ofLast(0, seen);

    assertThat(ample.hiddenHand(1, unseen)).isEqualTo(whole.hiddenHand(1, unseen));
    assertThat(none.hiddenHand(1, unseen))
        .isEqualTo(new HiddenHand(state.hand(1).size(), 0, unseen, unseen, 0));
    assertThat(none.offTable()).isEqualTo(whole.offTable());
  }

  private static long mask(List<Tile> tiles) {
    return tiles.stream().mapToLong(tile -> Tiles.bit(Tiles.index(tile.low(), tile.high()))).sum();
  }
}
