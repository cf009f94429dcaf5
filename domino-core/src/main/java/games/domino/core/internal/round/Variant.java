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
import games.domino.core.internal.scoring.Scoring.Reads;
import org.jspecify.annotations.Nullable;

/**
 * A checked set of options, in the form that the engine reads.
 *
 * @param house null without house rules
 * @param sideMask the bits of a seat that tell its side; partners sit two apart, so their seats
 *     differ only above the lowest
 * @param redeal how many doubles in a hand force a new shuffle, or 0 for never
 * @param mayStopAtTarget whether points in play can end a match in mid-round
 * @param onlyEndValuesMatter whether two lines play alike if their ends show the same values, in
 *     either order
 * @param tilesInOrder the row that a shuffle starts from, after copying it
 */
@Immutable
@SuppressWarnings({"Immutable", "ArrayRecordComponent"}) // The row is never written.
public record Variant(
    Options options,
    @Nullable HouseScoring house,
    Scoring scoring,
    MatchRule match,
    int players,
    int sides,
    int sideMask,
    int highest,
    int handSize,
    DrawRule drawRule,
    int reserve,
    OpeningRule openingRule,
    LayoutRule layoutRule,
    boolean spinner,
    boolean noBlank,
    int redeal,
    boolean mayStopAtTarget,
    boolean onlyEndValuesMatter,
    byte[] tilesInOrder) {
  private static final int MAX_PACKED_SEATS = 4;

  public static Variant of(Options options, @Nullable HouseScoring house) {
    int sides = options.get(Option.TEAMS) ? 2 : options.get(Option.PLAYERS);
    Scoring scoring = new Scoring(options);
    MatchRule match = new MatchRule(options, sides);
    boolean playsOut = options.get(Option.PLAY_OUT) || match.lowestWins();
    return new Variant(
        options,
        house,
        scoring,
        match,
        options.get(Option.PLAYERS),
        sides,
        /* sideMask= */ options.get(Option.TEAMS) ? 1 : ~0,
        options.get(Option.SET),
        options.get(Option.HAND),
        options.get(Option.DRAW),
        options.get(Option.RESERVE),
        options.get(Option.OPENING),
        options.get(Option.LAYOUT),
        options.get(Option.SPINNER),
        options.get(Option.NO_BLANK),
        options.get(Option.REDEAL),
        /* mayStopAtTarget= */ (scoring.scoresInPlay() || house != null) && !playsOut,
        /* onlyEndValuesMatter= */ !options.get(Option.SPINNER)
            && !scoring.reads(Reads.SHAPE_OF_LINE),
        TileSet.upTo(options.get(Option.SET)).toBytes());
  }

  /** Any option. Those that a move needs have quicker methods of their own. */
  public <T> T get(Option<T> option) {
    return options.get(option);
  }

  /** Whether its tiles and seats fit a {@link PackedPosition}, which house rules do not. */
  public boolean isPacked() {
    return isLine() && highest <= Tiles.MAX_PACKED_VALUE && players <= MAX_PACKED_SEATS;
  }

  public boolean isLine() {
    return layoutRule == LayoutRule.LINE;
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

  /** The tile that takes no part in a round or is its engine, or {@link Tiles#NONE}. */
  public int setAside(int round) {
    if (isLine()) {
      return noBlank ? Tiles.DOUBLE_BLANK : Tiles.NONE;
    }
    int engine = highest - round % (highest + 1);
    return Tiles.index(engine, engine);
  }

  /** How many tiles of a boneyard may be drawn. */
  public int drawable(int boneyardSize) {
    return drawRule == DrawRule.NONE ? 0 : Math.max(boneyardSize - reserve, 0);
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
