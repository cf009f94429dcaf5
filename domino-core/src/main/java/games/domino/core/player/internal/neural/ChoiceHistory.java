package games.domino.core.player.internal.neural;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.SeenMove;
import games.domino.core.internal.round.Start;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.heuristic.LineClues;

/**
 * What a network is told of a round so far: the {@link Clues}, which are certain, and each seat's
 * choices, which only hint at its hand.
 */
public final class ChoiceHistory extends LineClues {
  static final int SEATS = 4;
  private static final int SUITS = Tiles.MAX_PACKED_VALUE + 1;

  /** The number of values of {@link #choices}. */
  static final int CHOICES = 18;

  /** By tile, those that a casual player would sooner be rid of: heavier ones, and doubles. */
  private static final long[] MORE_URGENT = new long[Tiles.PACKED_COUNT];

  static {
    for (int tile = 0; tile < Tiles.PACKED_COUNT; tile++) {
      for (int other = 0; other < Tiles.PACKED_COUNT; other++) {
        MORE_URGENT[tile] |= urgency(other) > urgency(tile) ? Tiles.bit(other) : 0;
      }
    }
  }

  // By seat and suit: how often it has opened the suit, played on it, and played elsewhere.
  private final byte[] exposed;
  private final byte[] covered;
  private final byte[] left;

  /** By seat, the tiles that would have fitted when it played a less urgent one. */
  final long[] passedOver;

  /** The memory before the first move. */
  ChoiceHistory(Start start) {
    super(start);
    exposed = new byte[SEATS * SUITS];
    covered = new byte[SEATS * SUITS];
    left = new byte[SEATS * SUITS];
    passedOver = new long[SEATS];
  }

  private ChoiceHistory(ChoiceHistory other) {
    super(other);
    exposed = other.exposed.clone();
    covered = other.covered.clone();
    left = other.left.clone();
    passedOver = other.passedOver.clone();
  }

  public static ChoiceHistory of(Observation seen) {
    ChoiceHistory memory = new ChoiceHistory(seen.start());
    for (SeenMove step : seen.history()) {
      memory.observe(step.seat(), step.move());
    }
    return memory;
  }

  @Override
  public Clues copy() {
    return new ChoiceHistory(this);
  }

  @Override
  public void observe(int seat, int move) {
    if (!justDrew && Moves.placesTile(move)) {
      noteChoice(seat, move, ends());
    } else if (justDrew && !Moves.placesTile(move)) {
      // It keeps a tile that it has drawn, which may be any of those.
      passedOver[seat] = 0;
    }
    super.observe(seat, move);
  }

  private void noteChoice(int seat, int move, int before) {
    int at = seat * SUITS;
    int tile = Moves.tile(move);
    int place = Moves.place(move);
    if (place == Moves.OPENING) {
      exposed[at + Tiles.low(tile)]++;
      exposed[at + Tiles.high(tile)]++;
      return;
    }
    int suit = Ends.value(before, place);
    covered[at + suit]++;
    exposed[at + Tiles.pips(tile) - suit]++;
    for (int end = 0; end < Moves.ENDS; end++) {
      if (Ends.isOpen(before, end) && Ends.value(before, end) != suit) {
        left[at + Ends.value(before, end)]++;
      }
    }
    passedOver[seat] |= Ends.fitting(before) & MORE_URGENT[tile];
  }

  /** What a seat has done with a suit, as one number, which is 0 for nothing. */
  int choices(int seat, int suit) {
    int at = seat * SUITS + suit;
    return Math.min(exposed[at], 2) * 6 + Math.min(left[at], 2) * 2 + Math.min(covered[at], 1);
  }

  private static int urgency(int tile) {
    return Tiles.pips(tile) + (Tiles.isDouble(tile) ? 4 : 0);
  }
}
