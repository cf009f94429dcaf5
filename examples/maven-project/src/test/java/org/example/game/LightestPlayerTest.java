package org.example.game;

import static org.junit.jupiter.api.Assertions.assertTrue;

import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.testkit.DominoArbitraries;
import games.domino.core.testkit.PlayerContract;
import games.domino.sim.Summary;
import games.domino.sim.Tournament;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class LightestPlayerTest {
  @Test
  void isEasierThanHeaviest() {
    Summary summary =
        Tournament.builder()
            .entrant("lightest", LightestPlayer::new)
            .entrant("heaviest")
            .games(10_000)
            .seed(1)
            .build()
            .run();
    assertTrue(summary.standings().get(0).score().high() < 0.5, summary::toString);
  }

  @Test
  void keepsThePlayerContract() {
    PlayerContract.of(LightestPlayer::new).check(Rules.draw());
  }

  @Property(seed = "1", tries = 200)
  boolean movesLegallyUnderAnyRules(@ForAll("statesInPlay") GameState state) {
    return state
        .legalMoves()
        .contains(new LightestPlayer().choose(state.view(), Seeds.generator(1)));
  }

  @Provide
  Arbitrary<GameState> statesInPlay() {
    return DominoArbitraries.states().filter(state -> !state.isOver());
  }
}
