package games.domino.core.internal.belief;

import games.domino.core.OpeningRule;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.round.Dealt;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Openings;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.SeenMove;
import games.domino.core.internal.round.Start;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out from what a seat has seen which tiles each part of the deal may hold: each dealt hand,
 * and each place in the boneyard. Every drawn tile is followed on its own, because a seat that is
 * stuck shows only that the tiles which it holds at that moment do not fit.
 */
public final class Evidence {
  /** A dealt hand or a drawn tile, followed through the history. */
  private static final class Arrival {
    final int seat;

    /** What it may be, if it is still in hand. */
    TileSet kept;

    /** What it may be, if it has been played. */
    TileSet played = TileSet.EMPTY;

    Arrival(int seat, TileSet kept) {
      this.seat = seat;
      this.kept = kept;
    }
  }

  private final Start start;
  private final TileSet tiles;
  private final int viewer;
  private final TileSet hand;
  private final List<TileSet> shownHands;

  /** The hands by seat, then the draws in order. */
  private final List<Arrival> arrivals = new ArrayList<>();

  private TileSet unseen;
  private int openingTile = Tiles.NONE;

  /**
   * Follows a history whose moves are legal as far as everyone can see.
   *
   * @param viewer {@link Position#NOBODY} for a spectator, whose hand is empty
   * @param shownHands every seat's, or none
   */
  public Evidence(
      Start start, int viewer, TileSet hand, List<SeenMove> history, List<TileSet> shownHands) {
    this.start = start;
    this.viewer = viewer;
    this.hand = hand;
    this.shownHands = shownHands;
    tiles = start.tiles();
    unseen = tiles.minus(hand);
    for (int seat = 0; seat < start.variant().players(); seat++) {
      arrivals.add(new Arrival(seat, tiles));
    }
    Layout layout = start.layout();
    for (SeenMove step : history) {
      if (Moves.placesTile(step.move())) {
        notePlacement(step.seat(), step.move());
      } else if (!layout.mayStop(step.seat())) {
        noteStuck(step, layout.fitting(step.seat()));
      }
      layout = layout.after(step.seat(), step.move());
    }
    for (TileSet shown : shownHands) {
      unseen = unseen.minus(shown);
    }
  }

  static Evidence of(Observation seen) {
    return new Evidence(seen.start(), seen.seat(), seen.hand(), seen.history(), seen.shownHands());
  }

  /** Whether another seat is about to open with a forced tile, which could be one of several. */
  boolean hidesOpeningTile() {
    return start.openingRule() != OpeningRule.FREE
        && openingTile == Tiles.NONE
        && shownHands.isEmpty()
        && viewer != start.opener();
  }

  /** All that is known, unless it {@link #hidesOpeningTile}. */
  Constraints constraints() {
    boolean isOverUnopened = openingTile == Tiles.NONE && !shownHands.isEmpty();
    if (start.openingRule() == OpeningRule.FREE || isOverUnopened) {
      return constraints(TileSet.EMPTY, TileSet.EMPTY);
    }
    int first = openingTile == Tiles.NONE ? Openings.first(start.openingRule(), hand) : openingTile;
    return constraints(TileSet.EMPTY, before(first));
  }

  /** Some deal that agrees with the evidence, the same one every time; null if there is none. */
  public @Nullable Dealt anyDeal() {
    if (!hidesOpeningTile()) {
      return Slots.anyDeal(constraints());
    }
    TileSet candidates = hand.isEmpty() ? tiles : before(Openings.first(start.openingRule(), hand));
    Dealt dealt = null;
    while (dealt == null && !candidates.isEmpty()) {
      int tile = Openings.first(start.openingRule(), candidates);
      dealt = Slots.anyDeal(constraints(TileSet.of(tile), before(tile)));
      candidates = candidates.without(tile);
    }
    return dealt;
  }

  private void notePlacement(int seat, int move) {
    TileSet tile = TileSet.of(Moves.tile(move));
    unseen = unseen.minus(tile);
    if (Moves.place(move) == Moves.OPENING) {
      openingTile = Moves.tile(move);
    }
    for (Arrival arrival : arrivals) {
      if (arrival.seat == seat) {
        arrival.played = arrival.played.or(arrival.kept.and(tile));
      }
    }
  }

  private void noteStuck(SeenMove step, TileSet fitting) {
    for (Arrival arrival : arrivals) {
      if (arrival.seat == step.seat()) {
        arrival.kept = arrival.kept.minus(fitting);
      }
    }
    if (step.move() == Moves.DRAW) {
      TileSet drawn = step.drawnTile() == Tiles.NONE ? tiles : TileSet.of(step.drawnTile());
      arrivals.add(new Arrival(step.seat(), drawn));
    }
  }

  private Constraints constraints(TileSet heldByOpener, TileSet notDealt) {
    int players = start.variant().players();
    TileSet free = unseen.minus(heldByOpener);
    TileSet[] inHand = new TileSet[players];
    for (int seat = 0; seat < players; seat++) {
      TileSet ifAnother = shownHands.isEmpty() ? free : shownHands.get(seat);
      inHand[seat] = seat == viewer ? hand : ifAnother;
    }
    inHand[start.opener()] = inHand[start.opener()].or(heldByOpener);
    TileSet[] allowed = new TileSet[players + start.boneyardSize()];
    Arrays.fill(allowed, free);
    for (int i = 0; i < arrivals.size(); i++) {
      Arrival arrival = arrivals.get(i);
      TileSet possible = arrival.played.or(arrival.kept.and(inHand[arrival.seat]));
      allowed[i] = i < players ? possible.minus(notDealt) : possible;
    }
    return new Constraints(start, allowed);
  }

  private TileSet before(int tile) {
    return Openings.before(start.openingRule(), tile, tiles);
  }
}
