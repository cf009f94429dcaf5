package games.domino.core.testkit;

import static com.google.common.base.Preconditions.checkArgument;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.domino.core.HouseRule;
import games.domino.core.Outcome;
import games.domino.core.Points;
import games.domino.core.Rules;
import games.domino.core.SpectatorView;
import games.domino.core.house.ArbitraryRule;
import games.domino.core.house.Hooks;
import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class HouseRuleContractTest {
  private static final Rules MATCH = Rules.parse("draw:target=100");

  @Test
  void aPureRulePassesEvenIfItsMatchNeverEnds() {
    HouseRuleContract.of(() -> new ArbitraryRule(1)).withGames(10).check(MATCH);
    HouseRuleContract.of(
            () ->
                Hooks.afterRound(
                    (table, points) -> {
                      points.add(0, -1000, "wiped");
                      points.add(1, -1000, "wiped");
                    }))
        .withGames(2)
        .check(MATCH);
  }

  @Test
  void aRuleThatRemembersTheLastMoverIsCaught() {
    assertCaught(
        () -> {
          AtomicInteger lastMover = new AtomicInteger(-1);
          return Hooks.afterMove(
              (table, points) -> {
                int seat = table.lastMove().orElseThrow().seat();
                boolean opens = table.history().size() == 1;
                if (opens) {
                  lastMover.set(-1);
                }
                if (table.lastMove().orElseThrow().move().tile().isPresent()
                    && lastMover.getAndSet(seat) == seat) {
                  points.add(seat, 5, "twice running");
                }
              });
        });
  }

  @Test
  void aRuleThatPaysOnlyOnceIsCaught() {
    assertCaught(
        () -> {
          Set<SpectatorView> paid = new HashSet<>();
          return Hooks.afterRound((table, points) -> points.add(0, paid.add(table) ? 1 : 0, "x"));
        });
  }

  @Test
  void aRuleThatDiffersBetweenInstancesIsCaught() {
    AtomicInteger made = new AtomicInteger();
    assertCaught(
        () -> {
          int number = made.incrementAndGet();
          return Hooks.afterMove((table, points) -> points.add(0, number, "x"));
        });
  }

  @Test
  void anOpenerByCountingCallsIsCaught() {
    assertCaught(
        () ->
            new HouseRule() {
              private int calls;

              @Override
              public String name() {
                return "test";
              }

              @Override
              public OptionalInt nextOpener(SpectatorView table) {
                return OptionalInt.of(calls++ % 2);
              }
            });
  }

  @Test
  void aRuleThatThrowsIsShownWithItsRound() {
    HouseRule rule = Hooks.afterRound((SpectatorView table, Points points) -> points.of(2));
    assertThatThrownBy(() -> HouseRuleContract.of(() -> rule).check(MATCH))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("'test' failed in afterRound", "no side 2", "domino-round/");
  }

  @Test
  void aRuleThatFailsOnlyForARareTieIsShownInOneShortRound() {
    HouseRule rule =
        Hooks.afterRound(
            (table, points) -> {
              Outcome outcome = table.outcome().orElseThrow();
              checkArgument(outcome.winningSide().isPresent() || outcome.pips(0) < 30, "heavy");
            });
    assertThatThrownBy(() -> HouseRuleContract.of(() -> rule).check(Rules.parse("block:target=50")))
        .hasMessageContaining("heavy")
        .hasMessageFindingMatch("moves: \\S+( [^ ;]+){0,13}$");
  }

  private static void assertCaught(Supplier<HouseRule> rule) {
    assertThatThrownBy(() -> HouseRuleContract.of(rule).check(MATCH))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("its view alone", "'test'", "rules: ", "moves: ");
  }
}
