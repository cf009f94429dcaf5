package games.domino.core.player.internal;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.AnyGame;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import games.domino.core.internal.Access;
import games.domino.core.internal.PackedPosition;
import games.domino.core.internal.Tiles;
import games.domino.core.player.Players;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CluesPropertyTest implements AnyGame {
  @Property(seed = "1", tries = 500)
  void neverRuleOutTheTrueHand(@ForAll("states") GameState state) {
    Assume.that(!state.isOver());
    PlayerView view = state.view();
    Clues clues = Clues.of(Access.get().observation(view));
    int rival = clues.variant().seatAfter(view.seat());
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

  @Property(seed = "3", tries = 300)
  void theShortcutForGreedyPlayGivesTheFullScore(@ForAll("states") GameState state) {
    Assume.that(!state.isOver() && state.legalMoves().get(0).tile().isPresent());
    PlayerView view = state.view();
    Outlook outlook =
        new Outlook(Clues.of(Access.get().observation(view)), view.seat(), mask(view.hand()));
    Policy sameWeights = new Policy(Policy.GREEDY::weight);

    for (Move move : view.legalMoves()) {
      assertThat(outlook.score(Access.get().code(move), Policy.GREEDY))
          .isEqualTo(outlook.score(Access.get().code(move), sameWeights));
    }
  }

  /** The tracker has only a view, so this shows that playouts use no hidden tile either. */
  @Property(seed = "2", tries = 300)
  void inAPlayoutThePolicyMovesAsTheTrackerDoes(@ForAll("states") GameState state) {
    Assume.that(!state.isOver());
    Clues clues = Clues.of(Access.get().observation(state.view()));
    PackedPosition position = (PackedPosition) Access.get().position(state);

    assertThat(Access.get().move(Policy.tuned(clues.variant()).choose(position, clues)))
        .isEqualTo(Players.tracker().choose(state.view(), Seeds.generator(1)));
  }

  private static long mask(List<Tile> tiles) {
    return tiles.stream().mapToLong(tile -> Tiles.bit(Tiles.index(tile.low(), tile.high()))).sum();
  }
}
