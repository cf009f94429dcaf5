package games.domino.core.house;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.GameState;
import games.domino.core.HouseRule;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.ScoreItem;
import games.domino.core.Seeds;
import games.domino.core.SpectatorView;
import games.domino.core.player.Analysis;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.Players;
import games.domino.core.player.Review;
import games.domino.core.search.Beliefs;
import games.domino.core.testkit.DominoArbitraries;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class HouseRulePropertyTest {
  @Provide
  Arbitrary<Rules> plainRules() {
    return DominoArbitraries.rules().filter(rules -> !rules.exact() && !rules.love());
  }

  @Provide
  Arbitrary<Match> matches() {
    return DominoArbitraries.matchesUnder(
        plainRules()
            .map(rules -> rules.toBuilder().rounds(Math.min(rules.rounds(), 3)).build())
            .map(rules -> with(rules, new ArbitraryRule())));
  }

  @Property(seed = "1", tries = 150)
  void aRuleThatAddsNothingChangesNoGame(@ForAll("plainRules") Rules plain, @ForAll long seed) {
    Rules house = with(plain, Hooks.afterMove((table, points) -> {}));
    Match expected = Match.start(plain, seed);
    Match actual = Match.start(house, seed);
    for (int step = 0; step < 300 && !expected.isOver(); step++) {
      if (expected.round().isOver()) {
        expected = expected.nextRound();
        actual = actual.nextRound();
      }
      Move move = Players.random().choose(expected.view(), Seeds.generator(seed + step));
      expected = expected.play(move);
      actual = actual.play(move);
      assertThat(actual.round().outcome()).isEqualTo(expected.round().outcome());
      assertThat(actual.outcome()).isEqualTo(expected.outcome());
      assertThat(actual.view().scores()).isEqualTo(expected.view().scores());
    }
  }

  @Property(seed = "2", tries = 200)
  void savesAndMapsComeBackWithTheirPoints(@ForAll("matches") Match match) {
    Map<String, Object> map = match.view().toMap();

    assertThat(Match.parse(match.toString())).isEqualTo(match);
    assertThat(Match.parse(match.toString()).view().toMap()).isEqualTo(map);
    assertThat(GameState.parse(match.round().toString()).view().toMap()).isEqualTo(map);
    assertThat(PlayerView.fromMap(map).toMap()).isEqualTo(map);
    for (SpectatorView earlier : match.earlierRounds()) {
      assertThat(SpectatorView.fromMap(earlier.toMap()).toMap()).isEqualTo(earlier.toMap());
    }
  }

  @Property(seed = "3", tries = 200)
  void breakdownsAddUpAndNoTotalIsNegative(@ForAll("matches") Match match) {
    for (GameState round : match.rounds()) {
      for (int each = 0; each < match.rules().sides(); each++) {
        int side = each;
        int gained = round.score(side) - round.context().scores().get(side);
        int explained =
            round
                .outcome()
                .map(outcome -> outcome.breakdown().stream())
                .orElseGet(
                    () -> round.history().stream().flatMap(move -> move.breakdown().stream()))
                .filter(item -> item.side() == side)
                .mapToInt(ScoreItem::points)
                .sum();
        assertThat(round.score(side)).isNotNegative();
        assertThat(explained).isEqualTo(gained);
        round.outcome().ifPresent(outcome -> assertThat(outcome.points(side)).isEqualTo(gained));
      }
      round.outcome().ifPresent(end -> assertThat(Outcome.parse(end.toString())).isEqualTo(end));
    }
  }

  @Property(seed = "4", tries = 25)
  void playersHintsAndReviewsWorkFromTheViewAlone(@ForAll("matches") Match match) {
    Assume.that(match.rules().highestValue() == 6 && !match.round().isOver());
    PlayerView view = match.view();
    PlayerView inAnotherDeal = Beliefs.of(view).sample(Seeds.generator(1)).view();
    for (PlayerProvider provider : Players.builtIn()) {
      String spec =
          provider.name() + (provider.options().containsKey("samples") ? ":samples=20" : "");
      assertThat(Players.named(spec).choose(view, Seeds.generator(2)))
          .isIn(view.legalMoves())
          .isEqualTo(Players.named(spec).choose(inAnotherDeal, Seeds.generator(2)));
    }
    assertThat(Analysis.of(view, Seeds.generator(3), 20))
        .isEqualTo(Analysis.of(inAnotherDeal, Seeds.generator(3), 20))
        .allMatch(estimate -> estimate.matchChance() >= 0 && estimate.matchChance() <= 1);
    GameState end = match.round().playOut(Players.random(), Seeds.generator(4));
    assertThat(Review.of(end, view.seat(), Seeds.generator(5), 20).choices())
        .allMatch(choice -> choice.view().legalMoves().contains(choice.best().move()));
  }

  private static Rules with(Rules rules, HouseRule rule) {
    return rules.toBuilder().houseRule(rule).build();
  }
}
