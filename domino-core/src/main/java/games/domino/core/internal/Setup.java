package games.domino.core.internal;

import com.google.errorprone.annotations.Immutable;

/**
 * All that stays the same throughout a round.
 *
 * @param opener the seat that moves first
 * @param openingTiles the tiles that it may open with
 */
@Immutable
public record Setup(
    Variant variant, MatchScore standing, Dealt dealt, int opener, long openingTiles) {

  /** Works out who opens, and with what. */
  public static Setup of(Variant variant, MatchScore standing, Dealt dealt) {
    if (!opensWithHighest(variant, standing)) {
      int opener = Math.max(standing.opener(), 0);
      return new Setup(variant, standing, dealt, opener, dealt.hand(opener));
    }
    long highest = Tiles.bit(Tiles.highest(dealt.held()));
    int opener = 0;
    for (int seat = 1; seat < dealt.seats(); seat++) {
      opener += seat * Long.bitCount(dealt.hand(seat) & highest);
    }
    return new Setup(variant, standing, dealt, opener, highest);
  }

  /** Whether the highest tile dealt must open the round. */
  public static boolean opensWithHighest(Variant variant, MatchScore standing) {
    return !variant.freeOpening() && standing.opener() == MatchScore.BY_OPENING_RULE;
  }
}
