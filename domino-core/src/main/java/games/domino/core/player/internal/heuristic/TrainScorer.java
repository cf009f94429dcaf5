package games.domino.core.player.internal.heuristic;

import static games.domino.core.player.internal.heuristic.GeneralFeature.DOUBLE_COVERED_LOOSE;
import static games.domino.core.player.internal.heuristic.GeneralFeature.LOOSE_FITS;
import static games.domino.core.player.internal.heuristic.GeneralFeature.LOOSE_PIPS;
import static games.domino.core.player.internal.heuristic.GeneralFeature.LOOSE_TILES;
import static games.domino.core.player.internal.heuristic.GeneralFeature.MARKER_LIFTED;
import static games.domino.core.player.internal.heuristic.GeneralFeature.NO_CHAIN;
import static games.domino.core.player.internal.heuristic.GeneralFeature.OTHERS_TRAIN;
import static games.domino.core.player.internal.heuristic.GeneralFeature.OWN_TRAIN;
import static games.domino.core.player.internal.heuristic.GeneralFeature.STOP;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.layout.TrainLayout;
import games.domino.core.internal.round.Observation;
import org.jspecify.annotations.Nullable;

/** Adds to a {@link GeneralScorer} what a move does to the chain planned for one's own train. */
final class TrainScorer extends GeneralScorer {
  /** Protecting a chain longer than this is worth no more. */
  private static final int LONG_CHAIN = 4;

  private final TrainLayout trains;

  /** Not searched for until it is needed, since greedy play has no plan. */
  private @Nullable Chain plan;

  TrainScorer(GeneralClues clues, TrainLayout trains, Observation seen) {
    super(clues, seen);
    this.trains = trains;
  }

  @Override
  public double score(int move, Weights weights) {
    if (!Moves.placesTile(move)) {
      return weights.of(STOP);
    }
    int tile = Moves.tile(move);
    int train = Moves.place(move) - Moves.FIRST_ARM;
    TrainLayout after = trains.after(seat, move);
    TileSet chain = chainAfter(tile, train, after);
    TileSet loose = hand.without(tile).minus(chain);
    TileSet looseBefore = hand.minus(plan().tiles);
    double score =
        score(move, after, weights)
            + weights.of(LOOSE_TILES) * (loose.size() - looseBefore.size())
            + weights.of(LOOSE_PIPS) * (tens(loose) - tens(looseBefore))
            + weights.of(LOOSE_FITS) * any(loose.and(fittingElsewhere(after)))
            + weights.of(NO_CHAIN) * (1 - any(chain));
    if (after.endsInOpenDouble(train)) {
      TileSet covers = TileSet.suit(after.value(Moves.place(move)));
      score += weights.of(DOUBLE_COVERED_LOOSE) * any(loose.and(covers));
    }
    if (train == seat) {
      int protectedTiles = trains.hasMarker(seat) ? Math.min(chain.size(), LONG_CHAIN) : 0;
      score += weights.of(OWN_TRAIN) + weights.of(MARKER_LIFTED) * protectedTiles / LONG_CHAIN;
    } else if (train < trains.seats()) {
      score += weights.of(OTHERS_TRAIN) / seen.handSize(train);
    }
    return score;
  }

  private Chain plan() {
    if (plan == null) {
      plan = new Chain(hand, trains.value(Moves.FIRST_ARM + seat));
    }
    return plan;
  }

  /** Only a move that departs from the plan calls for another search. */
  private TileSet chainAfter(int tile, int train, TrainLayout after) {
    boolean asPlanned = train == seat ? tile == plan().first : !plan().tiles.contains(tile);
    return asPlanned
        ? plan().tiles.without(tile)
        : new Chain(hand.without(tile), after.value(Moves.FIRST_ARM + seat)).tiles;
  }

  /** The tiles that fit the Mexican train, or another seat's that has a marker. */
  private TileSet fittingElsewhere(TrainLayout after) {
    TileSet tiles = TileSet.EMPTY;
    int open = (after.markers() | (1 << after.seats())) & ~(1 << seat);
    for (; open != 0; open &= open - 1) {
      int place = Moves.FIRST_ARM + Integer.numberOfTrailingZeros(open);
      tiles = tiles.or(TileSet.suit(after.value(place)));
    }
    return tiles;
  }
}
