package games.domino.core.player.internal.value;

import games.domino.core.internal.bits.Hands;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.round.GeneralPosition;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.SeenMove;
import games.domino.core.internal.round.Variant;
import java.util.Arrays;

/**
 * Makes up hidden hands for what a seat has seen, so that the engine can score an extreme case.
 * They have the right sizes, but need not agree with the passes, which only a {@link
 * GeneralPosition} allows.
 */
final class WorstCaseHands {
  private static final int TILE_BITS = 8;

  private WorstCaseHands() {}

  /**
   * The position in which one opponent holds the lightest unseen tiles, and the others the next.
   *
   * @param heavyPartner whether a partner holds the heaviest, and not the next after those
   */
  static Position lightestTo(int rival, Observation seen, TileSet unseen, boolean heavyPartner) {
    Variant variant = seen.variant();
    int[] tiles = lightestFirst(variant, unseen);
    TileSet[] hands = new TileSet[variant.players()];
    hands[seen.seat()] = seen.hand();
    int next = 0;
    for (int n = 0, seat = rival; n < hands.length; n++, seat = variant.seatAfter(seat)) {
      if (variant.sideOf(seat) != variant.sideOf(seen.seat())) {
        hands[seat] = slice(tiles, next, seen.handSize(seat));
        next += seen.handSize(seat);
      }
    }
    if (variant.teams()) {
      int partner = seen.seat() ^ 2;
      int size = seen.handSize(partner);
      hands[partner] = slice(tiles, heavyPartner ? tiles.length - size : next, size);
    }
    // What has been drawn is in the hands, and whatever is drawn next is some unseen tile.
    byte[] boneyard = new byte[seen.start().boneyardSize()];
    Arrays.fill(boneyard, (byte) (tiles.length == 0 ? 0 : tiles[0]));
    GeneralPosition position = GeneralPosition.blind(seen.start(), boneyard);
    for (SeenMove step : seen.history()) {
      position = position.play(step.move());
    }
    return position.withHands(Hands.of(hands.length, seat -> hands[seat]));
  }

  private static int[] lightestFirst(Variant variant, TileSet set) {
    int[] tiles = set.toArray();
    Arrays.setAll(tiles, n -> variant.scoring().pips(TileSet.of(tiles[n])) << TILE_BITS | tiles[n]);
    Arrays.sort(tiles);
    Arrays.setAll(tiles, n -> tiles[n] & ((1 << TILE_BITS) - 1));
    return tiles;
  }

  private static TileSet slice(int[] tiles, int from, int count) {
    TileSet set = TileSet.EMPTY;
    for (int n = from; n < from + count; n++) {
      set = set.with(tiles[n]);
    }
    return set;
  }
}
