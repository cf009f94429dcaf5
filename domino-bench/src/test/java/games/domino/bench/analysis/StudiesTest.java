package games.domino.bench.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Rules;
import games.domino.core.Seeds;
import org.junit.jupiter.api.Test;

class StudiesTest {
  /** Two games are one win and one loss, however many of their moves were rated. */
  @Test
  void anIntervalCountsGamesAndNotMoves() {
    Forecasts forecasts = new Forecasts();
    for (int move = 0; move < 50; move++) {
      forecasts.add(0, 0.68, 1);
      forecasts.add(1, 0.72, 0);
    }

    assertThat(forecasts.table().lines().skip(1))
        .containsExactly("    100   70.0%   50.0% +/- 69.3", "    100  mean gap 20.0");
  }

  @Test
  void aMatchIsCalibratedApartFromItsRounds() {
    Calibration calibration = new Calibration();
    calibration.fewestHints = 20;
    calibration.samples = 5;

    assertThat(calibration.report(Rules.parse("block:target=20"), Seeds.generator(1)))
        .containsSubsequence("the round", "mean gap", "the match", "mean gap");
    assertThat(calibration.report(Rules.block(), Seeds.generator(1))).doesNotContain("the match");
  }

  @Test
  void blundersAreNamedAndTheHintIsNot() {
    Verdicts verdicts = new Verdicts();
    verdicts.blunders = 3;
    verdicts.choices = 4;
    verdicts.rounds = 1;

    assertThat(verdicts.report(Rules.block(), Seeds.generator(1)))
        .containsPattern("blunders +3 moves, +3 mistakes")
        .containsPattern("hint +4 moves, +0 mistakes");
  }
}
