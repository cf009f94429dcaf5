package games.domino.core.internal.round;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.DrawRule;
import games.domino.core.LayoutRule;
import games.domino.core.OpeningRule;
import games.domino.core.internal.bits.Hands;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.options.Options;
import games.domino.core.internal.scoring.HouseScoring;
import games.domino.core.internal.scoring.MatchRule;
import games.domino.core.internal.scoring.Scoring;
import games.domino.core.internal.scoring.ScoringRule;
import org.jspecify.annotations.Nullable;

/** A checked set of options, in the form that the engine reads. */
@Immutable
public final class Variant {
  private static final int MAX_PACKED_SEATS = 4;

  private final Options options;
  private final int players;
  private final int sides;

  /** Partners sit two apart, so their seats differ only above the lowest bit. */
  private final int sideMask;

  private final int highest;
  private final int handSize;
  private final DrawRule drawRule;
  private final int reserve;
  private final OpeningRule openingRule;
  private final LayoutRule layoutRule;
  private final boolean spinner;
  private final boolean noBlank;
  private final int redeal;
  private final Scoring scoring;
  private final @Nullable HouseScoring house;
  private final MatchRule match;
  private final boolean mayStopAtTarget;
  private final boolean onlyEndValuesMatter;

  @SuppressWarnings("Immutable") // Only copies are handed out.
  private final byte[] tilesInOrder;

  public Variant(Options options, @Nullable HouseScoring house) {
    this.options = options;
    this.house = house;
    players = options.get(Option.PLAYERS);
    sides = options.get(Option.TEAMS) ? 2 : players;
    sideMask = options.get(Option.TEAMS) ? 1 : ~0;
    highest = options.get(Option.SET);
    handSize = options.get(Option.HAND);
    drawRule = options.get(Option.DRAW);
    reserve = options.get(Option.RESERVE);
    openingRule = options.get(Option.OPENING);
    layoutRule = options.get(Option.LAYOUT);
    spinner = options.get(Option.SPINNER);
    noBlank = options.get(Option.NO_BLANK);
    redeal = options.get(Option.REDEAL);
    scoring = Scoring.of(options);
    match = new MatchRule(options, sides);
    mayStopAtTarget =
        (scoring.scoresInPlay() || house != null)
            && !options.get(Option.PLAY_OUT)
            && !match.lowestWins();
    tilesInOrder = TileSet.upTo(highest).toBytes();
    onlyEndValuesMatter =
        !spinner
            && !scoring.reads(ScoringRule.Reads.SHAPE_OF_LINE)
            && !scoring.reads(ScoringRule.Reads.HISTORY);
  }

  /** Any option. Those that a move needs have quicker methods of their own. */
  public <T> T get(Option<T> option) {
    return options.get(option);
  }

  public Options options() {
    return options;
  }

  public Scoring scoring() {
    return scoring;
  }

  /** Null without house rules. */
  public @Nullable HouseScoring house() {
    return house;
  }

  public MatchRule match() {
    return match;
  }

  /** Whether points in play can end a match in mid-round. */
  public boolean mayStopAtTarget() {
    return mayStopAtTarget;
  }

  /** Whether its tiles and seats fit a {@link PackedPosition}, which house rules do not. */
  public boolean isPacked() {
    return isLine() && highest <= Tiles.MAX_PACKED_VALUE && players <= MAX_PACKED_SEATS;
  }

  public boolean isLine() {
    return layoutRule == LayoutRule.LINE;
  }

  public LayoutRule layoutRule() {
    return layoutRule;
  }

  public OpeningRule openingRule() {
    return openingRule;
  }

  public boolean spinner() {
    return spinner;
  }

  /** Whether two lines play alike if their ends show the same values, in either order. */
  public boolean onlyEndValuesMatter() {
    return onlyEndValuesMatter;
  }

  public int players() {
    return players;
  }

  public int sides() {
    return sides;
  }

  public boolean teams() {
    return sides < players;
  }

  public int sideOf(int seat) {
    return seat & sideMask;
  }

  public int seatAfter(int seat) {
    int next = seat + 1;
    // Zero when next == players, without a branch that would be wrong half the time.
    return next & ((next - players) >> 31);
  }

  public int seatBefore(int seat) {
    int before = seat - 1;
    return before + (players & (before >> 31));
  }

  /** The whole set. */
  public TileSet tiles() {
    return TileSet.upTo(highest);
  }

  byte[] tilesInOrder() {
    return tilesInOrder.clone();
  }

  /** The tile that takes no part in a round or is its engine, or {@link Tiles#NONE}. */
  public int setAside(int round) {
    if (isLine()) {
      return noBlank ? Tiles.DOUBLE_BLANK : Tiles.NONE;
    }
    int engine = highest - round % (highest + 1);
    return Tiles.index(engine, engine);
  }

  public int handSize() {
    return handSize;
  }

  /** How many tiles of a boneyard may be drawn. */
  public int drawable(int boneyardSize) {
    return drawRule == DrawRule.NONE ? 0 : Math.max(boneyardSize - reserve, 0);
  }

  public boolean drawsOnce() {
    return drawRule == DrawRule.ONE;
  }

  /** How many doubles in a hand force a new shuffle, or 0 for never. */
  public int redeal() {
    return redeal;
  }

  public boolean forcesRedeal(TileSet hand) {
    return redeal > 0 && hand.and(TileSet.DOUBLES).size() >= redeal;
  }

  public boolean forcesRedeal(Hands hands) {
    for (int seat = 0; redeal > 0 && seat < players; seat++) {
      if (forcesRedeal(hands.get(seat))) {
        return true;
      }
    }
    return false;
  }
}
