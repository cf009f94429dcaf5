package games.domino.core.testkit;

import games.domino.core.AnyGame;
import games.domino.core.Rules;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PlainEnginePropertyTest implements AnyGame {
  @Property(seed = "1", tries = 1000)
  void agreesWithTheLibraryUnderAnyRules(@ForAll("rules") Rules rules, @ForAll long seed) {
    EngineContract.of(PlainEngine.with(EngineFault.NONE)).withGames(1).withSeed(seed).check(rules);
  }
}
