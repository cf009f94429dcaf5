package games.domino.core.internal.scoring;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.AwardRule;
import games.domino.core.BlockRule;
import games.domino.core.Ending;
import games.domino.core.ScoreItem;
import games.domino.core.ScoreReason;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.options.Options;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Variant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The scoring of a variant: which rules apply, in which order, and to whom. */
@Immutable
@SuppressWarnings("Immutable") // The arrays are never written after construction.
public final class Scoring {
  /** What {@link #most} gives when it knows no bound. */
  static final int UNBOUNDED = Integer.MAX_VALUE;

  /** What points may depend on besides the hands, the match score and the values of the ends. */
  public enum Reads {
    /** Which end shows which value, and where the doubles lie. */
    SHAPE_OF_LINE,
    /** The seat that placed the last tile. */
    LAST_PLACER,
    /** The moves made while fewer than two tiles lay on the table. */
    OPENING,
    /** Anything else that has happened. */
    HISTORY
  }

  private final Options options;
  private final CountRule[] counts;
  private final PassBonus[] bonuses;
  private final EndRule[] atEnd;
  private final boolean exactTarget;
  private final boolean penalties;
  private final boolean chargesAll;
  private final BlockRule block;
  private final int blank;
  private final boolean scoresInPlay;

  public Scoring(Options options) {
    this.options = options;
    counts = CountRule.listed(options).toArray(new CountRule[0]);
    bonuses = PassBonus.listed(options).toArray(new PassBonus[0]);
    atEnd = EndRule.listed(options).toArray(new EndRule[0]);
    exactTarget = options.get(Option.EXACT);
    penalties = options.get(Option.AWARD).isPenalty();
    chargesAll = options.get(Option.AWARD) == AwardRule.OWN;
    block = options.get(Option.BLOCKED);
    blank = options.get(Option.BLANK);
    scoresInPlay = counts.length + bonuses.length > 0;
  }

  /** Whether a placement can score built-in points. */
  public boolean scoresInPlay() {
    return scoresInPlay;
  }

  /**
   * Whether any points of a round may depend on this, so that search must not lose sight of it. An
   * exact target reads the points so far only to compare them with the target, which search leaves
   * out.
   */
  public boolean reads(Reads fact) {
    return switch (fact) {
      case SHAPE_OF_LINE -> counts.length > 0 || reads(Reads.HISTORY);
      case LAST_PLACER ->
          options.isOn(Option.ALL_PASS) || block == BlockRule.BLOCKER || reads(Reads.HISTORY);
      case OPENING -> options.isOn(Option.FIRST_PASS) || reads(Reads.HISTORY);
      case HISTORY -> options.isOn(Option.HOUSE);
    };
  }

  /** What a placement that leaves these {@link Ends} scores at once. */
  public int points(Position before, int move, int endsAfter) {
    return points(new Placement(before, Ends.count(endsAfter, move)), null);
  }

  /** Also lists the items of those points, if it is given a list. */
  private int points(Placement placement, @Nullable List<ScoreItem> items) {
    int side = placement.side();
    int points = 0;
    for (CountRule rule : counts) {
      points += item(side, rule.reason(), rule.of(placement.count()), items);
    }
    for (PassBonus rule : bonuses) {
      int earned = rule.earned(placement);
      if (!placement.reachesTarget(points + earned)) {
        points += item(side, rule.reason(), earned, items);
      }
    }
    if (exactTarget && placement.overshoots(points)) {
      points += item(side, ScoreReason.EXACT, -points, items);
    }
    return points;
  }

  /** Lists some points, unless there are none or there is no list, and returns them. */
  private static int item(
      int side, ScoreReason reason, int points, @Nullable List<ScoreItem> items) {
    if (items != null && points != 0) {
      items.add(new ScoreItem(side, reason, points));
    }
    return points;
  }

  /** What the count of the ends alone scores, for a player that has no position at hand. */
  public int pointsOfCount(int endsAfter, int move) {
    return counts.length == 0 ? 0 : pointsOfCount(Ends.count(endsAfter, move));
  }

  int pointsOfCount(int count) {
    int points = 0;
    for (CountRule rule : counts) {
      points += rule.of(count);
    }
    return points;
  }

  /** The items of what the move that led to a position scored. */
  public ImmutableList<ScoreItem> explain(Position after) {
    if (!scoresInPlay || !Moves.placesTile(after.lastMove())) {
      return after.housePoints().houseOfMove();
    }
    List<ScoreItem> items = new ArrayList<>();
    points(Placement.leadingTo(after), items);
    items.addAll(after.housePoints().houseOfMove());
    return ImmutableList.copyOf(items);
  }

  /** The pass bonuses that the move that led to a position earned, but did not score. */
  public ImmutableList<ScoreItem> withheld(Position after) {
    if (bonuses.length == 0 || !Moves.placesTile(after.lastMove())) {
      return ImmutableList.of();
    }
    Placement placement = Placement.leadingTo(after);
    List<ScoreItem> items = new ArrayList<>();
    for (PassBonus rule : bonuses) {
      item(placement.side(), rule.reason(), rule.earned(placement), items);
    }
    items.removeAll(explain(after));
    return ImmutableList.copyOf(items);
  }

  /** What the winner of a round is awarded; 0 if there is none, and under penalties. */
  public int award(Result result) {
    return penalties || result.isTie() ? 0 : settle(result, result.winningSide(), null);
  }

  /** What a side is charged for a round; 0 unless points are penalties. */
  public int charge(Result result, int side) {
    return penalties ? settle(result, side, null) : 0;
  }

  /**
   * What the end of a round adds to a side's total: its award, its charge or nothing. Its items go
   * in the list, if one is given.
   */
  public int settle(Result result, int side, @Nullable List<ScoreItem> items) {
    int points = 0;
    if (isSettledWith(result, side)) {
      for (EndRule rule : atEnd) {
        int more = rule.exact().apply(result, side, points) - points;
        points += items == null ? more : item(side, rule.reason().apply(result), more, items);
      }
    }
    return points;
  }

  private boolean isSettledWith(Result result, int side) {
    if (result.ending() != Ending.OUT && result.ending() != Ending.BLOCKED) {
      return false;
    }
    if (penalties) {
      return chargesAll || (!result.isTie() && side != result.winningSide());
    }
    return side == result.winningSide();
  }

  /**
   * No less than {@link #settle} can give a side at any end that follows a position; {@link
   * #UNBOUNDED} under house rules, or if tiles may yet be drawn.
   */
  public int most(Position position, int side) {
    if (position.drawn() < position.setup().drawable() || position.variant().house() != null) {
      return UNBOUNDED;
    }
    int most = 0;
    for (EndRule rule : atEnd) {
      most = rule.most().apply(position, side, most);
    }
    return most;
  }

  /** What tiles weigh when hands are counted. */
  public int pips(TileSet tiles) {
    return tiles.pips() + blank * (int) (tiles.packed() & Tiles.bit(Tiles.DOUBLE_BLANK));
  }

  /** The weight of a side's hands. */
  public int pips(Position position, int side) {
    Variant variant = position.variant();
    int pips = pips(position.hand(side));
    return variant.teams() ? pips + pips(position.hand(side + variant.sides())) : pips;
  }

  /** The seat that wins a blocked round, or {@link Position#NOBODY}. */
  int blockWinner(Position end) {
    Variant variant = end.variant();
    if (block == BlockRule.BLOCKER) {
      return lighter(end, end.lastPlacer(), variant.seatAfter(end.lastPlacer()));
    }
    int winner = Position.NOBODY;
    int lowest = Integer.MAX_VALUE;
    for (int side = 0; side < variant.sides(); side++) {
      int seat = variant.teams() ? lighter(end, side, side + variant.sides()) : side;
      int figure = block == BlockRule.HAND ? pips(end.hand(seat)) : pips(end, side);
      if (figure <= lowest) {
        winner = figure == lowest ? Position.NOBODY : seat;
        lowest = figure;
      }
    }
    return winner;
  }

  /** The first seat, unless the second has the lighter hand. */
  private int lighter(Position end, int first, int second) {
    return pips(end.hand(second)) < pips(end.hand(first)) ? second : first;
  }
}
