package games.domino.sim.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForfeitNoteTest {
  @ParameterizedTest
  @CsvSource({
    "side 1 forfeits: returned null, 1, returned null",
    "' SIDE 2 FORFEITS:  threw X: y ', 2, threw X: y",
    "side 0 forfeits, 0, ''",
    "side 0 forfeits: side 1 forfeits: no, 0, side 1 forfeits: no",
    "it crashed, -1, it crashed"
  })
  void aCellGivesItsSideAndCause(String cell, int side, String cause) {
    assertThat(ForfeitNote.parse(cell)).isEqualTo(new ForfeitNote(side, cause));
  }

  @Test
  void onlyASideOfTheGameCounts() {
    assertThat(ForfeitNote.parse("side 2 forfeits: x").namesOneOf(3)).isTrue();
    assertThat(ForfeitNote.parse("side 3 forfeits: x").namesOneOf(3)).isFalse();
    assertThat(ForfeitNote.parse("x").namesOneOf(3)).isFalse();
  }
}
