package games.domino.core.player.internal;

import games.domino.core.BlockRule;
import games.domino.core.internal.Option;
import games.domino.core.internal.Variant;

/** The options of scoring that an outlook on a line reads, looked up once for all its playouts. */
public record Rewards(
    int allPass,
    int firstPass,
    int capicua,
    int chuchazo,
    int blank,
    boolean counts,
    boolean exact,
    boolean blocker) {

  public static Rewards of(Variant variant) {
    return new Rewards(
        variant.get(Option.ALL_PASS),
        variant.get(Option.FIRST_PASS),
        variant.get(Option.CAPICUA),
        variant.get(Option.CHUCHAZO),
        variant.get(Option.BLANK),
        variant.get(Option.FIVES) || variant.get(Option.THREES),
        variant.get(Option.EXACT),
        variant.get(Option.BLOCKED) == BlockRule.BLOCKER);
  }

  /** Whether something other than pips and the count of the ends earns points. */
  public boolean hasBonus() {
    return allPass + firstPass + capicua + chuchazo + blank > 0;
  }
}
