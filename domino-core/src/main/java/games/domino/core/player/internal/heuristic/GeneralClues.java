package games.domino.core.player.internal.heuristic;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.FootLayout;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.layout.TrainLayout;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Start;
import games.domino.core.internal.round.Symmetry;
import java.util.Arrays;

/** The clues on any table. Of a hand they keep how many of its tiles may be of each suit. */
final class GeneralClues extends Clues {
  private static final int SUITS = Tiles.MAX_VALUE + 1;

  /**
   * By seat and suit: at most how many of the seat's tiles are of it, if the hand is that large.
   */
  private final byte[] most;

  private Layout layout;
  private TileSet offTable;

  GeneralClues(Start start) {
    super(start.variant());
    most = new byte[SUITS * variant.players()];
    for (int seat = 0; seat < variant.players(); seat++) {
      Arrays.fill(most, SUITS * seat, SUITS * (seat + 1), (byte) start.handSize(seat));
    }
    layout = start.layout();
    offTable = start.tiles();
  }

  private GeneralClues(GeneralClues other) {
    super(other);
    most = other.most.clone();
    layout = other.layout;
    offTable = other.offTable;
  }

  @Override
  public Clues copy() {
    return new GeneralClues(this);
  }

  @Override
  public void observe(int seat, int move) {
    if (Moves.placesTile(move)) {
      offTable = offTable.without(Moves.tile(move));
      if (justDrew) {
        // Nothing else fitted, so this is the tile just drawn.
        addToAllSuits(seat, -1);
      }
    } else if (!layout.mayStop(seat)) {
      for (int suits = openSuits(layout, seat); suits != 0; suits &= suits - 1) {
        most[SUITS * seat + Integer.numberOfTrailingZeros(suits)] = 0;
      }
    }
    justDrew = move == Moves.DRAW;
    if (justDrew) {
      addToAllSuits(seat, 1);
    }
    layout = layout.after(seat, move);
  }

  @Override
  void forgetHands() {
    // A suit has no more tiles than this.
    Arrays.fill(most, (byte) SUITS);
  }

  @Override
  MoveScorer builtInScorer(Observation seen) {
    return layout instanceof TrainLayout trains
        ? new TrainScorer(this, trains, seen)
        : new GeneralScorer(this, seen);
  }

  @Override
  public int canonical(int move) {
    if (layout instanceof LineLayout line) {
      return Symmetry.canonical(variant, line.ends(), move);
    }
    boolean mayHaveTwin = variant.house() == null && Moves.placesTile(move);
    if (layout instanceof FootLayout foot && foot.bare() == 0 && mayHaveTwin) {
      int place = Moves.FIRST_ARM;
      while (foot.value(place) != foot.value(Moves.place(move))) {
        place++;
      }
      return Moves.placement(Moves.tile(move), place);
    }
    return move;
  }

  @Override
  public TileSet offTable() {
    return offTable;
  }

  /** At most how many of a seat's tiles are of a suit. It may exceed the size of the hand. */
  int most(int seat, int suit) {
    return most[SUITS * seat + suit];
  }

  /** A bit for each value that a seat could play on. */
  static int openSuits(Layout layout, int seat) {
    int suits = 0;
    for (long places = layout.playable(seat); places != 0; places &= places - 1) {
      suits |= 1 << layout.value(Long.numberOfTrailingZeros(places));
    }
    return suits;
  }

  private void addToAllSuits(int seat, int tiles) {
    for (int at = SUITS * seat; at < SUITS * (seat + 1); at++) {
      most[at] = (byte) (most[at] + tiles);
    }
  }
}
