package games.domino.core.internal.scoring;

import games.domino.core.ScoreReason;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.options.Options;
import java.util.List;

/**
 * Points for open ends whose total is a multiple of some number.
 *
 * @param worth what each time that the divisor goes into the total scores
 */
record CountRule(ScoreReason reason, int divisor, int worth) {
  static List<CountRule> listed(Options options) {
    if (options.get(Option.THREES)) {
      return List.of(
          new CountRule(ScoreReason.THREES, 3, 1), new CountRule(ScoreReason.FIVES, 5, 1));
    }
    return options.get(Option.FIVES) ? List.of(new CountRule(ScoreReason.FIVES, 5, 5)) : List.of();
  }

  int of(int count) {
    int times = count / divisor;
    return times * divisor == count ? times * worth : 0;
  }
}
