package games.domino.core.search.internal;

import games.domino.core.PlayedMove;
import games.domino.core.PlayerView;
import games.domino.core.Tile;
import games.domino.core.internal.Layout;
import games.domino.core.internal.Moves;
import games.domino.core.internal.Tiles;
import games.domino.core.internal.Variant;
import java.util.ArrayList;
import java.util.List;

/**
 * Works out from a view which tiles each part of the deal may hold: each dealt hand, and each place
 * in the boneyard. Every drawn tile is followed on its own, because a seat that is stuck shows only
 * that the tiles which it holds at that moment do not fit.
 */
final class Evidence {
  /** A dealt hand or a drawn tile, followed through the history. */
  private static final class Arrival {
    final int seat;

    /** What it may be, if it is still in hand. */
    long kept;

    /** What it may be, if it has been played. */
    long played;

    Arrival(int seat, long kept) {
      this.seat = seat;
      this.kept = kept;
    }
  }

  private final PlayerView view;
  private final Variant variant;

  /** The hands by seat, then the draws in order. */
  private final List<Arrival> arrivals = new ArrayList<>();

  private long unseen;
  private int openingTile = -1;

  private Evidence(PlayerView view) {
    this.view = view;
    this.variant = Variant.of(view.rules().options());
    this.unseen = variant.tiles() & ~Codes.mask(view.hand());
    for (int seat = 0; seat < variant.players(); seat++) {
      arrivals.add(new Arrival(seat, variant.tiles()));
    }
    int layout = Layout.EMPTY;
    for (PlayedMove entry : view.history()) {
      int move = Codes.of(entry.move());
      if (Moves.placesTile(move)) {
        notePlacement(entry.seat(), move);
        layout = Layout.after(layout, move, variant.spinner());
      } else {
        noteStuck(entry, Layout.fitting(layout));
      }
    }
    for (List<Tile> hand : view.revealedHands()) {
      unseen &= ~Codes.mask(hand);
    }
  }

  /**
   * Cases that between them hold each consistent deal once. There is only one, unless another seat
   * is about to open with the highest tile dealt: then each tile that it might be is a case.
   */
  static List<Constraints> cases(PlayerView view) {
    return new Evidence(view).cases();
  }

  private List<Constraints> cases() {
    if (!view.opensWithHighest()) {
      return List.of(constraints(0, 0));
    }
    if (openingTile >= 0) {
      return List.of(constraints(0, above(openingTile)));
    }
    long own = Codes.mask(view.hand());
    if (view.leader() == view.seat()) {
      return List.of(constraints(0, above(Tiles.highest(own))));
    }
    List<Constraints> cases = new ArrayList<>();
    for (long rest = unseen & above(Tiles.highest(own)); rest != 0; rest &= rest - 1) {
      cases.add(constraints(Long.lowestOneBit(rest), above(Tiles.first(rest))));
    }
    return cases;
  }

  private void notePlacement(int seat, int move) {
    long tile = Tiles.bit(Moves.tile(move));
    unseen &= ~tile;
    if (Moves.end(move) == Moves.OPENING) {
      openingTile = Moves.tile(move);
    }
    for (Arrival arrival : arrivals) {
      if (arrival.seat == seat) {
        arrival.played |= arrival.kept & tile;
      }
    }
  }

  private void noteStuck(PlayedMove entry, long fitting) {
    for (Arrival arrival : arrivals) {
      if (arrival.seat == entry.seat()) {
        arrival.kept &= ~fitting;
      }
    }
    if (entry.move().isDraw()) {
      long drawn = entry.drawnTile().map(tile -> Tiles.bit(Codes.of(tile))).orElse(variant.tiles());
      arrivals.add(new Arrival(entry.seat(), drawn));
    }
  }

  private Constraints constraints(long heldByLeader, long notDealt) {
    long free = unseen & ~heldByLeader;
    long[] inHand = new long[variant.players()];
    List<List<Tile>> revealed = view.revealedHands();
    for (int seat = 0; seat < inHand.length; seat++) {
      inHand[seat] = revealed.isEmpty() ? free : Codes.mask(revealed.get(seat));
    }
    inHand[view.seat()] = Codes.mask(view.hand());
    inHand[view.leader()] |= heldByLeader;

    long[] allowed = new long[variant.players() + variant.boneyardSize()];
    for (int i = 0; i < allowed.length; i++) {
      if (i < arrivals.size()) {
        Arrival arrival = arrivals.get(i);
        allowed[i] = arrival.played | (arrival.kept & inHand[arrival.seat]);
      } else {
        allowed[i] = free;
      }
      if (i < variant.players()) {
        allowed[i] &= ~notDealt;
      }
    }
    return new Constraints(variant, allowed);
  }

  /** The tiles that would have opened in place of this one, had they been dealt. */
  private long above(int tile) {
    long above = 0;
    for (long rest = variant.tiles(); rest != 0; rest &= rest - 1) {
      if (Tiles.highest(Long.lowestOneBit(rest) | Tiles.bit(tile)) != tile) {
        above |= Long.lowestOneBit(rest);
      }
    }
    return above;
  }
}
