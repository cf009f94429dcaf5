package games.domino.core.testkit;

import games.domino.core.AnyGame;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PlainEnginePropertyTest implements AnyGame {
  @Property(seed = "1", tries = 1000)
  void agreesWithTheLibraryUnderAnyRules(@ForAll("rules") Rules rules, @ForAll long seed)
      throws Check.Failure {
    Match game = Games.atRandom(rules, Games.MOST_ROUNDS, Seeds.generator(seed));
    new Comparison(PlainEngine.with(EngineFault.NONE)).run(game, Integer.MAX_VALUE);
  }

  @Property(seed = "1", tries = 50)
  void agreesInSteeredGames(@ForAll("rules") Rules rules, @ForAll long seed) {
    EngineContract.of(PlainEngine.with(EngineFault.NONE)).withGames(4).withSeed(seed).check(rules);
  }
}
