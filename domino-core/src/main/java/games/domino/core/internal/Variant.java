package games.domino.core.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.errorprone.annotations.Immutable;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The options of a rule set, in the form that the engine reads. The target is not here but in
 * {@link MatchScore}, because a round on its own ignores it.
 *
 * @param tiles the whole set, as a mask
 * @param drawable how many tiles of the boneyard may be drawn in a round
 */
@Immutable
public record Variant(
    int players,
    int sides,
    long tiles,
    int handSize,
    int drawable,
    boolean drawsOnce,
    boolean freeOpening,
    boolean lightestHandWinsBlock,
    Award award,
    boolean fives,
    boolean spinner,
    int redeal,
    boolean tiesDouble,
    Lead lead) {

  /** What the winner of a round scores. */
  public enum Award {
    OPPONENTS,
    DIFFERENCE,
    ALL,
    FINISH
  }

  /** Who opens the later rounds of a match. */
  public enum Lead {
    OPENING,
    ROTATE,
    WINNER
  }

  /** Reads the checked, complete options that {@code Rules.options()} gives. */
  public static Variant of(Map<String, String> options) {
    UnaryOperator<String> option = key -> requireNonNull(options.get(key), key);
    int players = Integer.parseInt(option.apply("players"));
    int handSize = Integer.parseInt(option.apply("hand"));
    long tiles = Tiles.set(Integer.parseInt(option.apply("set")));
    int boneyard = Long.bitCount(tiles) - players * handSize;
    String draw = option.apply("draw");
    return new Variant(
        players,
        option.apply("teams").equals("true") ? 2 : players,
        tiles,
        handSize,
        draw.equals("none") ? 0 : boneyard - Integer.parseInt(option.apply("reserve")),
        draw.equals("one"),
        option.apply("opening").equals("free"),
        option.apply("blocked").equals("hand"),
        Award.valueOf(Ascii.toUpperCase(option.apply("award"))),
        option.apply("fives").equals("true"),
        option.apply("spinner").equals("true"),
        Integer.parseInt(option.apply("redeal")),
        option.apply("tie").equals("double"),
        Lead.valueOf(Ascii.toUpperCase(option.apply("lead"))));
  }

  public boolean teams() {
    return sides < players;
  }

  public int sideOf(int seat) {
    return seat < sides ? seat : seat - sides;
  }

  public int seatAfter(int seat) {
    int next = seat + 1;
    // Zero when next == players, without a branch that would be wrong half the time.
    return next & ((next - players) >> 31);
  }

  public int boneyardSize() {
    return Long.bitCount(tiles) - players * handSize;
  }

  /** Whether a dealt hand holds so many doubles that the tiles are shuffled again. */
  public boolean forcesRedeal(long hand) {
    return redeal > 0 && Long.bitCount(hand & Tiles.DOUBLES) >= redeal;
  }
}
