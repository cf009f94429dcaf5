package games.domino.sim.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import games.domino.core.Rules;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RulesInWordsTest {
  /** Rules, a change that has an effect on them, and words that it must bring. */
  static List<String[]> changes() {
    return """
        draw | players=8,set=12 | 8 players
        draw | set=12 | 91 tiles of a double-twelve set, which leaves 77
        draw:players=4 | teams=true | two pairs
        draw | hand=3 | Each takes 3
        draw | draw=one | draws one tile
        draw | reserve=2 | reserve of 2
        draw | opening=lowest | from 1-1 upward
        draw | blocked=blocker | unless the next seat has fewer pips; then that one does.
        draw | award=own | in a tie too
        draw | award=losers | Every side but the winner
        draw | award=out | none for a block
        draw | fives=true | multiple of 5
        draw | spinner=true | spinner
        draw | redeal=5 | 5 or more doubles
        draw:award=own | target=50 | 50 or more penalty points, and the lowest total wins
        kozel | tie=double | doubles the next round's charges
        chicken-foot | lead=winner | opens the next; after a tie
        draw | layout=trains | the other 27 tiles of a double-six set, which leaves 13
        chicken-foot | toes=6 | 6 toes
        draw:layout=trains | chain=true | In your first turn
        draw | rounds=3 | after 3 rounds, and the highest total wins
        partnership | rounds=3 | If nobody has after 3 rounds
        draw | blank=25 | 0-0 counts as 25 pips
        draw | no-blank=true | 0-0 is set aside
        draw:award=own | entry=13 | fewer than 13 pips
        draw | threes=true | multiple of 3
        draw:award=one,target=5 | exact=true | exactly
        draw | capicua=30 | (capicua) adds 30
        draw | chuchazo=40 | (chuchazo) adds 40
        draw | all-pass=20 | since your last one scores 20
        partnership | first-pass=30 | 30 at once, or 60
        partnership | premios=true | 100, 75, 50 and 25
        draw:award=one,target=6 | love=true | all totals return to 0
        all-fives | play-out=true | ends after a round that leaves a side with 250 points
        """
        .lines()
        .map(line -> line.split(" \\| ", -1))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("changes")
  void anOptionIsExplainedJustWhenItIsSet(String spec, String change, String words) {
    assertThat(text(spec)).doesNotContain(words);
    assertThat(text(spec + (spec.contains(":") ? "," : ":") + change)).contains(words);
  }

  @Test
  void noOptionIsLeftOut() {
    assertThat(changes())
        .map(change -> change[1].replaceFirst("=.*", ""))
        .containsAll(Sets.difference(Rules.draw().options().keySet(), Set.of("house")));
    assertThat(RulesInWords.sentences(Rules.draw().toBuilder().houseRule(() -> "mine").build()))
        .contains("The house rule mine may add points or take them away.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "draw | draw:toes=6,chain=true,entry=5,lead=winner,tie=double",
        "chicken-foot | chicken-foot:opening=lowest,chain=true",
        "draw:no-blank=true | draw:no-blank=true,blank=50,chuchazo=100"
      })
  void anOptionWithoutEffectIsNotExplained(String plain, String dressed) {
    assertThat(text(dressed)).isEqualTo(text(plain));
  }

  @Test
  void presetsHaveDifferentOutlines() {
    assertThat(Rules.presets()).map(RulesInWords::outline).doesNotHaveDuplicates();
  }

  private static String text(String spec) {
    return String.join("\n", RulesInWords.sentences(Rules.parse(spec)));
  }
}
