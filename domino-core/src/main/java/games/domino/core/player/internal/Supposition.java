package games.domino.core.player.internal;

import games.domino.core.internal.Dealt;
import games.domino.core.internal.GeneralPosition;
import games.domino.core.internal.Hands;
import games.domino.core.internal.Moves;
import games.domino.core.internal.Observation;
import games.domino.core.internal.Position;
import games.domino.core.internal.Setup;
import games.domino.core.internal.Start;
import games.domino.core.internal.Step;
import games.domino.core.internal.TileSet;
import games.domino.core.internal.Variant;
import java.util.Arrays;
import java.util.List;

/**
 * Makes up hidden hands for what a seat has seen, so that the engine can score an extreme case.
 * They have the right sizes, but need not agree with the passes, which only a {@link
 * GeneralPosition} allows.
 */
final class Supposition {
  private static final int TILE_BITS = 8;

  private Supposition() {}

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
    List<Step> history = seen.history();
    Position position = GeneralPosition.first(setup(seen.start(), history, hands));
    for (Step step : history) {
      position = position.play(step.move());
    }
    return position;
  }

  /** Each seat gets first the tiles that it plays, in that order, and then those that it keeps. */
  private static Setup setup(Start start, List<Step> history, TileSet[] kept) {
    int[][] received = new int[kept.length][];
    TileSet spare = start.tiles();
    for (int seat = 0; seat < kept.length; seat++) {
      received[seat] = received(seat, history, kept[seat]);
      spare = spare.minus(slice(received[seat], 0, received[seat].length));
    }
    byte[] boneyard = new byte[start.boneyardSize()];
    int[] draws = new int[kept.length];
    int drawn = 0;
    for (Step step : history) {
      if (step.move() == Moves.DRAW) {
        int seat = step.seat();
        boneyard[drawn++] = (byte) received[seat][start.handSize(seat) + draws[seat]++];
      }
    }
    System.arraycopy(spare.toBytes(), 0, boneyard, drawn, spare.size());
    Hands dealt = Hands.of(kept.length, seat -> slice(received[seat], 0, start.handSize(seat)));
    return Setup.of(start, new Dealt(dealt, boneyard));
  }

  private static int[] received(int seat, List<Step> history, TileSet kept) {
    int[] tiles = new int[history.size() + kept.size()];
    int count = 0;
    for (Step step : history) {
      if (step.seat() == seat && Moves.placesTile(step.move())) {
        tiles[count++] = Moves.tile(step.move());
      }
    }
    System.arraycopy(kept.toArray(), 0, tiles, count, kept.size());
    return Arrays.copyOf(tiles, count + kept.size());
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
