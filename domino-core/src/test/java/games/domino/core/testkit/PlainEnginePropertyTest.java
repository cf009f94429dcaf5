package games.domino.core.testkit;

import games.domino.core.AnyGame;
import games.domino.core.Rules;
import games.domino.core.testkit.PlainEngine.Fault;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PlainEnginePropertyTest implements AnyGame {
  @Property(seed = "1", tries = 400)
  void agreesWithTheLibraryUnderAnyRules(@ForAll("rules") Rules rules, @ForAll long seed) {
    EngineContract.of(PlainEngine.with(Fault.NONE)).withGames(4).withSeed(seed).check(rules);
  }
}
