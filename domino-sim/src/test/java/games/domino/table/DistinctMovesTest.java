package games.domino.table;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DistinctMovesTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "like ends,             block,                           5-5,                          0-5L",
    "the shorter arm,       block,                           5-5 1-5L 1-2L 2-5L,           0-5R",
    "unlike ends,           block,                           0-1 1-5R,                     0-5L 0-5R",
    "a double counts twice, block:fives=true,                5-5 1-5L 1-2L 2-5L,           0-5L 0-5R",
    "a spinner would open,  block:spinner=true,              5-5 1-5L 1-2L 2-5L,           0-5L 0-5R",
    "an open spinner,       block:spinner=true,              5-5 1-5L 1-2L 2-5L 3-5R,      0-5U",
    "only two ends finish,  'block:spinner=true,award=finish', 5-5 1-5L 1-2L 2-5L 3-5R,    0-5L 0-5U"
  })
  void aChoiceStaysOnlyIfTheRulesCanTellItApart(
      String why, String rules, String line, String kept) {
    GameState state =
        GameState.arrange(Rules.parse(rules))
            .line(Move.parseAll(line))
            .hand(0, List.of(Tile.of(0, 5), Tile.of(4, 4)))
            .hand(1, List.of(Tile.of(6, 6)))
            .turn(0)
            .build();
    assertThat(state.legalMoves()).hasSizeGreaterThan(1);
    assertThat(DistinctMoves.of(state)).isEqualTo(Move.parseAll(kept));
  }
}
