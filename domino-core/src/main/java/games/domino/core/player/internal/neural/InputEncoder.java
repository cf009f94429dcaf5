package games.domino.core.player.internal.neural;

import static games.domino.core.player.internal.neural.ChoiceHistory.SUITS;
import static java.lang.Long.bitCount;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Variant;
import games.domino.core.player.internal.heuristic.HiddenHand;
import games.domino.core.player.internal.heuristic.LineClues;
import games.domino.core.player.internal.heuristic.LineScorer;
import games.domino.core.player.internal.neural.Inputs.Block;
import games.domino.core.player.internal.neural.Inputs.Numbering;
import java.util.Arrays;

/**
 * One decision as a network sees it: for each move, the position that it leaves, as {@link Inputs}.
 *
 * <p>Suits go by role, so that what is learned of one holds for all: first those that are open,
 * then the rest, each by one's own length in them. Seats count from one's own. The usual state of a
 * tile or suit has no input, which saves time. Any change here calls for training anew.
 */
public final class InputEncoder {
  public static final int ROLES = Moves.ENDS + SUITS - 1;

  private static final int SEATS = 4;
  private static final int FIVE = 5;
  private static final Numbering ALL = new Numbering(0);

  // The game. One of each block is always on.
  private static final Block PRESET = ALL.block(8);
  private static final Block SINGLE_ROUND = ALL.block(2);
  private static final Block DRAWABLE = ALL.block(15);
  private static final Block OWN_AND_NEXT_SIZE = ALL.block(9, 10);
  private static final Block FURTHER_SIZE = ALL.block(2, 7);

  // Tiles, by the roles of their halves.
  private static final Block HELD = ALL.block(Tiles.PACKED_COUNT);
  private static final Block PLAYED = ALL.block(Tiles.PACKED_COUNT);
  private static final Block NEXT_LACKS = ALL.block(Tiles.PACKED_COUNT);
  private static final Block NEXT_PASSED_OVER = ALL.block(Tiles.PACKED_COUNT);

  // Suits, by role.
  private static final Block VALUE = ALL.block(ROLES, SUITS);
  private static final Block HELD_AND_UNSEEN = ALL.block(ROLES * 6, 8);
  private static final Block AT_MOST = ALL.block(ROLES * (SEATS - 1), 4);
  private static final Block CHOICES = ALL.block(ROLES * SEATS, ChoiceHistory.CHOICES - 1);

  // The move, and what it leaves.
  private static final Block HALVES = ALL.block(ROLES, Moves.ENDS);
  private static final Block OWN_AND_UNSEEN_FITS = ALL.block(6, 10);
  private static final Block STUCK = ALL.block(SEATS - 1, 12);
  private static final Block OWN_SUITS = ALL.block(SUITS + 1);
  private static final Block OWN_PIPS = ALL.block(24);
  private static final Block PIP_LEAD = ALL.block(25);

  // Where the ends are counted.
  private static final Block ENDS_AND_WEIGHT = ALL.block(Moves.ENDS * 3, 5);
  private static final Block POINTS = ALL.block(8);
  private static final Block COUNT = ALL.block(36);
  private static final Block LIKELY_REPLY = ALL.block(20);
  private static final Block OWN_FOLLOW_UP = ALL.block(6);

  public static final int INPUTS = ALL.size();

  private final ChoiceHistory memory;
  private final LineClues clues;
  private final Variant variant;
  private final int preset;
  private final boolean singleRound;
  private final int seat;
  private final long hand;
  private final long unseen;
  private final long played;

  /** The other seats, in their order of play. */
  private final HiddenHand[] others;

  private final int[] roles = new int[SUITS];
  private final int[] ranks = new int[SUITS];

  /** Takes the number of the {@link ShippedNetwork.Game#preset preset} that the rules play like. */
  public InputEncoder(Observation seen, ChoiceHistory memory, int preset) {
    this.memory = memory;
    this.preset = preset;
    clues = memory.clues();
    variant = seen.variant();
    singleRound = seen.start().score().isSingleRound();
    seat = seen.seat();
    hand = seen.hand().packed();
    unseen = clues.unplayed() & ~hand;
    played = variant.tiles().packed() & ~clues.unplayed();
    others = new HiddenHand[variant.players() - 1];
    Arrays.setAll(others, n -> clues.hiddenHand(seatAt(n + 1), unseen));
  }

  /** Replaces some inputs with those of a placement. */
  public void describe(int move, Inputs inputs) {
    long tile = Tiles.bit(Moves.tile(move));
    long rest = hand & ~tile;
    int ends = Ends.after(clues.ends(), move, variant.spinner());
    castRoles(rest, ends);
    inputs.clear();
    addGame(inputs);
    long possible = others[0].possible();
    addTiles(HELD, 0, rest, inputs);
    addTiles(PLAYED, 0, played | tile, inputs);
    addTiles(NEXT_LACKS, 0, unseen & ~possible, inputs);
    addTiles(NEXT_PASSED_OVER, 0, possible & memory.passedOver(seatAt(1)), inputs);
    for (int suit = 0; suit < SUITS; suit++) {
      addSuit(suit, rest, inputs);
    }
    addProspects(move, rest, ends, inputs);
    if (variant.spinner()) {
      addCount(move, rest, ends, inputs);
    }
  }

  /** A suit's role after the move that was last described. */
  public int role(int suit) {
    return roles[suit];
  }

  /** Adds an input from one row of a block for each tile, by the roles of its halves. */
  public void addTiles(Block block, int row, long tiles, Inputs inputs) {
    for (long rest = tiles; rest != 0; rest &= rest - 1) {
      int tile = Tiles.first(rest);
      inputs.add(block.at(row, Tiles.index(roles[Tiles.low(tile)], roles[Tiles.high(tile)])));
    }
  }

  private void castRoles(long rest, int ends) {
    int open = 0;
    for (int end = 0; end < Moves.ENDS; end++) {
      open |= 1 << Ends.value(ends, end);
    }
    open &= (1 << SUITS) - 1;
    for (int suit = 0; suit < SUITS; suit++) {
      long tiles = Tiles.suit(suit);
      int isOpen = (open >> suit) & 1;
      ranks[suit] =
          (isOpen << 9) | (bitCount(rest & tiles) << 6) | (bitCount(unseen & tiles) << 3) | suit;
    }
    // The closed suits start at the same role, however many are open.
    int spare = Moves.ENDS - Integer.bitCount(open);
    for (int suit = 0; suit < SUITS; suit++) {
      int role = spare * (~open >> suit & 1);
      for (int rank : ranks) {
        role += (ranks[suit] - rank) >>> 31;
      }
      roles[suit] = role;
    }
  }

  private void addGame(Inputs inputs) {
    inputs.add(PRESET.at(preset));
    inputs.add(SINGLE_ROUND.at(singleRound ? 1 : 0));
    inputs.add(DRAWABLE.at(clues.drawable()));
    inputs.add(OWN_AND_NEXT_SIZE.at(bitCount(hand) - 1, others[0].size() - 1));
    for (int n = 1; n < others.length; n++) {
      inputs.add(FURTHER_SIZE.at(n - 1, others[n].size() - 1));
    }
  }

  private void addSuit(int suit, long rest, Inputs inputs) {
    int role = roles[suit];
    long hidden = unseen & Tiles.suit(suit);
    int held = bitCount(rest & Tiles.suit(suit));
    inputs.add(VALUE.at(role, suit));
    inputs.add(HELD_AND_UNSEEN.at(role * 6 + Math.min(held, 5), bitCount(hidden)));
    if (hidden == 0) {
      return;
    }
    for (int n = 0; n < others.length; n++) {
      if ((others[n].oldPool() & hidden) == 0) {
        int most = (others[n].possible() & hidden) == 0 ? 0 : others[n].newTiles();
        inputs.add(AT_MOST.at(n * ROLES + role, most));
      }
    }
    for (int n = 0; n <= others.length; n++) {
      int choices = memory.choices(seatAt(n), suit);
      if (choices > 0) {
        inputs.add(CHOICES.at(n * ROLES + role, choices - 1));
      }
    }
  }

  private void addProspects(int move, long rest, int ends, Inputs inputs) {
    int low = roles[Tiles.low(Moves.tile(move))];
    int high = roles[Tiles.high(Moves.tile(move))];
    inputs.add(HALVES.at(Math.max(low, high), Math.min(low, high)));
    long fitting = Ends.fitting(ends);
    inputs.add(OWN_AND_UNSEEN_FITS.at(bitCount(rest & fitting), bitCount(unseen & fitting)));
    for (int n = 0; n < others.length; n++) {
      inputs.add(STUCK.at(n, (int) Math.ceil(10.5 * others[n].chanceOfNone(fitting))));
    }
    int suits = 0;
    for (int suit = 0; suit < SUITS; suit++) {
      suits += 1 - LineScorer.none(rest & Tiles.suit(suit));
    }
    inputs.add(OWN_SUITS.at(suits));
    int pips = Tiles.totalPips(rest);
    inputs.add(OWN_PIPS.at(pips / 2));
    int tiles = clues.drawable();
    for (int n = 0; n < others.length; n++) {
      tiles += n == 1 ? -others[n].size() : others[n].size();
    }
    int lead = tiles * Tiles.totalPips(unseen) / bitCount(unseen) - pips;
    inputs.add(PIP_LEAD.at((lead + 37) / 3));
  }

  private void addCount(int move, long rest, int ends, Inputs inputs) {
    for (int suit = 0; suit < SUITS; suit++) {
      int showing = 0;
      int counted = 0;
      for (int end = 0; end < Moves.ENDS; end++) {
        showing += Ends.value(ends, end) == suit ? 1 : 0;
        counted += Ends.value(ends, end) == suit ? Ends.countOf(ends, end) : 0;
      }
      if (showing > 0) {
        int row = roles[suit] * 3 + Math.min(showing - 1, 2);
        inputs.add(ENDS_AND_WEIGHT.at(row, counted / Math.max(suit, 1)));
      }
    }
    inputs.add(POINTS.at(fives(ends, move)));
    inputs.add(COUNT.at(Ends.count(ends, move)));
    inputs.add(OWN_FOLLOW_UP.at(mostFives(rest, ends)));
    double likely = 0;
    long replies = scoring(others[0].possible(), ends, 1);
    for (int least = 2; replies != 0; least++) {
      likely += 1 - others[0].chanceOfNone(replies);
      replies = scoring(replies, ends, least);
    }
    inputs.add(LIKELY_REPLY.at((int) Math.ceil(FIVE * likely)));
  }

  /** The most fives that one of some tiles can score on a line with a spinner. */
  public static int mostFives(long tiles, int ends) {
    int most = 0;
    for (long rest = scoring(tiles, ends, 1); rest != 0; rest = scoring(rest, ends, most + 1)) {
      most++;
    }
    return most;
  }

  /** Those of some tiles that can score at least so many fives. */
  private static long scoring(long tiles, int ends, int least) {
    long scoring = 0;
    for (int end = 0; end < Moves.ENDS; end++) {
      for (long rest = tiles & Ends.fitting(ends, end); rest != 0; rest &= rest - 1) {
        int move = Moves.placement(Tiles.first(rest), end);
        scoring |= fives(Ends.after(ends, move, true), move) >= least ? rest & -rest : 0;
      }
    }
    return scoring;
  }

  private static int fives(int endsAfter, int move) {
    int count = Ends.count(endsAfter, move);
    return count % FIVE == 0 ? count / FIVE : 0;
  }

  /** The seat so many turns on. There are two seats or four. */
  private int seatAt(int turns) {
    return (seat + turns) & (variant.players() - 1);
  }
}
