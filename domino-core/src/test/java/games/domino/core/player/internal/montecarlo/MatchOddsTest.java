package games.domino.core.player.internal.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.math.StatsAccumulator;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.MatchContext;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.internal.Access;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.Players;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchOddsTest {
  /** Seeded, so the shares are fixed. {@code RoundValue} is out by over 10 points in All Fives. */
  @ParameterizedTest
  @ValueSource(
      strings = {"all-fives", "kozel", "jamaican:target=3", "block:players=3,award=own,rounds=4"})
  void favouritesWinAsOftenAsItSays(String spec) {
    Rules rules = Rules.parse(spec);
    MatchOdds odds = new MatchOdds(rules);
    StatsAccumulator surprises = new StatsAccumulator();
    for (int seed = 0; seed < 700; seed++) {
      Match match = played(rules, seed, Integer.MAX_VALUE);
      List<Integer> best = match.outcome().orElseThrow().bestSides();
      for (GameState round : match.rounds()) {
        for (int side = 0; side < rules.sides(); side++) {
          double chance = odds.chance(result(round), side);
          if (chance > 0.6 && chance < 0.9) {
            surprises.add((best.contains(side) ? 1.0 / best.size() : 0) - chance);
          }
        }
      }
    }

    assertThat(surprises.count()).isGreaterThan(500);
    assertThat(surprises.mean()).isCloseTo(0, within(0.05));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jamaican",
        "chicken-foot:players=5,target=200",
        "block:hand=2,opening=free,lead=winner,target=50",
        "block:hand=2,award=difference,target=1",
        "draw:players=4,award=losers,lead=winner,rounds=2"
      })
  void theSidesChancesAddUpToOne(String spec) {
    Rules rules = Rules.parse(spec);
    MatchOdds odds = new MatchOdds(rules);
    for (int seed = 0; seed < 5; seed++) {
      Result first = result(played(rules, seed, 1).round());
      double sum = 0;
      for (int side = 0; side < rules.sides(); side++) {
        sum += odds.chance(first, side);
      }

      assertThat(sum).isCloseTo(1, within(1e-9));
    }
  }

  /** At 5-1 and 4-2, the odds of a match that can be wiped would be below these. */
  @Test
  void sixLoveIsAPlainRaceIfBothSidesStartWithPoints() {
    Rules rules = Rules.parse("jamaican");
    MatchContext start = MatchContext.of(rules).withScores(List.of(4, 1));
    MatchOdds odds = new MatchOdds(rules);
    for (int seed = 0; seed < 5; seed++) {
      GameState end =
          Match.start(rules, seed, start).round().playOut(Players.random(), Seeds.generator(seed));

      assertThat(odds.chance(result(end), 0)).isGreaterThan(end.score(0) == 5 ? 0.85 : 0.65);
    }
  }

  private static Match played(Rules rules, long seed, int mostRounds) {
    Match match = Match.start(rules, seed);
    for (int round = 0; round < mostRounds && !match.isOver(); round++) {
      match =
          (round == 0 ? match : match.nextRound())
              .playOutRound(
                  Collections.nCopies(rules.players(), Players.tracker()),
                  Collections.nCopies(rules.players(), Seeds.generator(0)));
    }
    return match;
  }

  private static Result result(GameState end) {
    return Result.of(Access.get().position(end));
  }
}
