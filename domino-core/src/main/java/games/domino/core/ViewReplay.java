package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.internal.belief.Evidence;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.round.Dealt;
import games.domino.core.internal.round.GeneralPosition;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.SeenMove;
import games.domino.core.internal.round.Setup;
import games.domino.core.internal.round.Start;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds a position from what one seat, or a spectator, has seen. The hidden tiles are stand-ins:
 * any deal that agrees with the moves gives that viewer the same view.
 */
final class ViewReplay {
  private final Start start;
  private final int viewer;
  private final List<SeenMove> history = new ArrayList<>();

  /** The moves over a deal that means nothing, for the turn, the table and the hand sizes. */
  private Position blind;

  private TileSet unplayed;

  /** The viewer is {@link Position#NOBODY} for a spectator. */
  ViewReplay(Start start, int viewer) {
    this.start = start;
    this.viewer = viewer;
    unplayed = start.tiles();
    blind = GeneralPosition.blind(start, new byte[start.boneyardSize()]);
  }

  int turn() {
    return blind.turn();
  }

  boolean isOver() {
    return blind.isOver();
  }

  /** Adds a move, unless everyone can see that it is illegal. A tile goes with one's own draw. */
  ViewReplay add(Move move, @Nullable Tile drawn) {
    checkArgument(!isOver(), "the round is over before %s", move);
    Layout layout = blind.layout();
    if (move.tile().isPresent()) {
      int tile = Moves.tile(move.code);
      checkArgument(unplayed.contains(tile), "%s is on the table, or not in play", Tile.at(tile));
      if (!layout.accepts(turn(), move.code)) {
        throw Refusals.exception(Refusals.whyNotThere(blind, move), blind, turn(), move);
      }
      unplayed = unplayed.without(tile);
    } else {
      int whenStuck = layout.mayStop(turn()) ? Moves.PASS : blind.moveWhenStuck();
      checkArgument(
          !layout.awaitsOpening() && move.code == whenStuck,
          "seat %s cannot %s then",
          turn(),
          move);
    }
    boolean ownDraw = move.isDraw() && turn() == viewer;
    checkArgument(drawn != null || !ownDraw, "seat %s's own draw lacks its tile", viewer);
    checkArgument(drawn == null || ownDraw, "only one's own draw comes with a tile");
    history.add(new SeenMove(turn(), move.code, drawn == null ? Tiles.NONE : drawn.index));
    blind = blind.play(move.code);
    return this;
  }

  /** A seat's tiles, if it can hold them after the moves so far. */
  TileSet hand(int seat, Collection<Tile> tiles) {
    TileSet hand = TileSet.EMPTY;
    for (Tile tile : tiles) {
      checkArgument(!hand.contains(tile.index), "%s is in the hand twice", tile);
      checkArgument(unplayed.contains(tile.index), "%s is on the table, or not in play", tile);
      hand = hand.with(tile.index);
    }
    checkArgument(
        hand.size() == blind.handSize(seat),
        "seat %s holds %s tiles after these moves, not %s",
        seat,
        blind.handSize(seat),
        hand.size());
    return hand;
  }

  /** A position after the moves in which the viewer holds this hand, and all hold those shown. */
  Position position(TileSet hand, List<TileSet> shownHands) {
    Dealt dealt = new Evidence(start, viewer, hand, history, shownHands).anyDeal();
    String impossible = "no deal lets these moves be made with these tiles in hand";
    checkArgument(dealt != null, "%s", impossible);
    Setup setup = Setup.of(start, dealt);
    Position position = setup.position();
    checkArgument(
        position.hand(start.opener()).and(setup.openingTiles()).size() > 0, "%s", impossible);
    for (SeenMove step : history) {
      checkArgument(position.isLegal(step.move()), "%s", impossible);
      position = position.play(step.move());
    }
    return position;
  }
}
