package games.domino.core.player.internal.value;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import games.domino.core.internal.bits.Hands;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.round.GeneralPosition;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.SeenMove;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.MatchRule;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.internal.scoring.Result;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/**
 * Finds the moves that win the game whatever the hidden tiles are. Such a move wins the round
 * before another seat can place a tile: by its points, by going out, by a block, or by a run of
 * one's own moves that ends in one of those.
 */
public final class SureWins {
  /** A first turn in trains can go many ways, so a move is followed no further than this. */
  private static final int MAX_POSITIONS = 2000;

  private final Observation seen;
  private final Variant variant;
  private final MatchScore score;
  private final int seat;
  private final int side;
  private final TileSet unseen;
  private int positionsLeft;

  /** Takes the tiles in the hands and the boneyard, which its callers have at hand. */
  public SureWins(Observation seen, TileSet offTable) {
    this.seen = seen;
    variant = seen.variant();
    score = seen.start().score();
    seat = seen.seat();
    side = variant.sideOf(seat);
    unseen = offTable.minus(seen.hand());
  }

  /** The choice itself, unless it is no sure win and another legal move is. */
  public int preferredTo(int choice) {
    if (seen.handSize(seat) == 1 && variant.isLine() && !variant.scoring().scoresInPlay()) {
      // Every move goes out, for the same award.
      return choice;
    }
    for (int n = 0, count = seen.moveCount(); n < count; n++) {
      int move = seen.move(n);
      if (move != choice && includes(move)) {
        return includes(choice) ? choice : move;
      }
    }
    return choice;
  }

  /** Whether a legal move is a sure win. */
  public boolean includes(int move) {
    if (!Moves.placesTile(move) || !mayEndGame(move)) {
      return false;
    }
    positionsLeft = MAX_POSITIONS;
    return wins(lightestTo(variant.seatAfter(seat), seen, false).play(move));
  }

  /** A quick test that nearly all placements fail. */
  private boolean mayEndGame(int move) {
    if (score.target() == 0 && !isLastRound()) {
      return false;
    }
    if (variant.house() != null && !score.isSingleRound()) {
      // Nobody can say which hidden hands a house rule would score worst.
      return false;
    }
    Layout after = seen.layout().after(seat, move);
    if (seen.handSize(seat) == 1 || after.keepsTurn(seat, move)) {
      return true;
    }
    if (variant.scoring().scoresInPlay() && after instanceof LineLayout line) {
      int points = seen.pointsInPlay(side) + variant.scoring().pointsOfCount(line.ends(), move);
      if (score.reachesTarget(side, points)) {
        return true;
      }
    }
    return isShutOut(variant.seatAfter(seat), after);
  }

  /** Takes a position whose hidden tiles are only supposed, and so reads none of them. */
  private boolean wins(Position position) {
    if (positionsLeft-- <= 0) {
      return false;
    }
    if (position.isOver()) {
      return winsAtWorst(new Observation(position, seat));
    }
    if (position.firstOut() == seat && score.isSingleRound()) {
      // The first turns that are still owed cannot change the winner.
      return true;
    }
    if (position.turn() != seat) {
      return isShutOut(position.turn(), position.layout()) && wins(position.play(position.move(0)));
    }
    for (int n = 0, count = position.moveCount(); n < count; n++) {
      int move = position.move(n);
      if (move != Moves.DRAW && wins(position.play(move))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Scores a finished round with each opponent in turn holding the lightest tiles. A partner's pips
   * may help or harm, so it is given light tiles and then heavy ones.
   */
  private boolean winsAtWorst(Observation end) {
    MatchRule match = variant.match();
    // Under penalties it takes one opponent that reaches the target even with the lightest tiles.
    int atTarget = -1;
    for (int rival = 0; rival < variant.players(); rival++) {
      for (int heavy = variant.teams() ? 1 : 0;
          heavy >= 0 && variant.sideOf(rival) != side;
          heavy--) {
        Position worst = lightestTo(rival, end, heavy == 1);
        Result result = Result.of(worst);
        if (result.winningSide() != side
            || match.ending(worst) == null
            || match.bestSides(worst) != 1 << side) {
          return false;
        }
        for (int each = 0; each < variant.sides(); each++) {
          atTarget &= match.total(result, each) < score.target() ? ~(1 << each) : -1;
        }
      }
    }
    return isLastRound() || Integer.numberOfTrailingZeros(atTarget) < variant.sides();
  }

  /**
   * Makes up hands for the engine to score: one opponent holds the lightest unseen tiles, and the
   * others the next. They need not agree with the passes, which only a {@link GeneralPosition}
   * allows.
   *
   * @param heavyPartner whether a partner holds the heaviest, and not the next after those
   */
  private Position lightestTo(int rival, Observation at, boolean heavyPartner) {
    List<Integer> tiles = Ints.asList(unseen.toArray());
    tiles.sort(comparingInt(tile -> variant.scoring().pips(TileSet.of(tile))));
    Iterator<Integer> lightest = tiles.iterator();
    TileSet[] hands = new TileSet[variant.players()];
    hands[seat] = at.hand();
    for (int n = 0, other = rival; n < hands.length; n++, other = variant.seatAfter(other)) {
      if (variant.sideOf(other) != side) {
        hands[other] = take(at.handSize(other), lightest);
      }
    }
    if (variant.teams()) {
      hands[seat ^ 2] =
          take(at.handSize(seat ^ 2), heavyPartner ? Lists.reverse(tiles).iterator() : lightest);
    }
    // What has been drawn is in the hands, and whatever is drawn next is some unseen tile.
    byte[] boneyard = new byte[at.start().boneyardSize()];
    Arrays.fill(boneyard, tiles.isEmpty() ? 0 : tiles.get(0).byteValue());
    GeneralPosition position = GeneralPosition.blind(at.start(), boneyard);
    for (SeenMove step : at.history()) {
      position = position.play(step.move());
    }
    return position.withHands(Hands.of(hands.length, each -> hands[each]));
  }

  private static TileSet take(int count, Iterator<Integer> tiles) {
    TileSet hand = TileSet.EMPTY;
    for (int n = 0; n < count; n++) {
      hand = hand.with(tiles.next());
    }
    return hand;
  }

  private boolean isShutOut(int other, Layout layout) {
    return layout.fitting(other).and(unseen).isEmpty();
  }

  private boolean isLastRound() {
    return score.isSingleRound() || score.round() + 1 == score.rounds();
  }
}
