package games.domino.core.testkit;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import games.domino.core.Deal;
import games.domino.core.HouseRule;
import games.domino.core.HouseRuleException;
import games.domino.core.Match;
import games.domino.core.Outcome;
import games.domino.core.PlayedMove;
import games.domino.core.Points;
import games.domino.core.Rules;
import games.domino.core.SpectatorView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * Checks that a house rule does not fail, and is a pure function of the view: another instance
 * scores alike, and so does the same one when it is asked again in another order. It works with any
 * test framework.
 *
 * <pre>{@code
 * HouseRuleContract.of(Bergen::new).check(Rules.parse("draw:award=one,target=15"));
 * }</pre>
 *
 * @since 0.3.0
 */
@CheckReturnValue
public final class HouseRuleContract {
  private static final int ROUNDS_OF_A_GAME = 20;

  private final Supplier<? extends HouseRule> instances;
  private final int games;
  private final long seed;

  private HouseRuleContract(Supplier<? extends HouseRule> instances, int games, long seed) {
    this.instances = instances;
    this.games = games;
    this.seed = seed;
  }

  /**
   * {@return a contract of 500 games from a fixed seed}
   *
   * @param instances called three times for each check
   */
  public static HouseRuleContract of(Supplier<? extends HouseRule> instances) {
    return new HouseRuleContract(requireNonNull(instances), 500, 0);
  }

  /**
   * {@return this contract with another number of games}
   *
   * @param games 1 or more
   */
  public HouseRuleContract withGames(int games) {
    return new HouseRuleContract(instances, Games.checkCount(games), seed);
  }

  /**
   * {@return this contract with other games}
   *
   * @param seed any number
   */
  public HouseRuleContract withSeed(long seed) {
    return new HouseRuleContract(instances, games, seed);
  }

  /**
   * Plays games with the rule, which are steered toward rare situations and rare points.
   *
   * @param rules the rules to add it to
   * @throws AssertionError with the shortest such game that was found, in notation, if the rule
   *     breaks the contract
   */
  public void check(Rules rules) {
    Check check = plan(rules);
    Check.Trial trial = trial(rules);
    check.run(number -> trial, game -> {});
  }

  /**
   * {@return the rare situations that the games met} It checks as {@link #check} does.
   *
   * @param rules as for {@link #check}
   * @since 0.3.0
   */
  public Coverage checkWithCoverage(Rules rules) {
    Check check = plan(rules);
    Check.Trial trial = trial(rules);
    return check.runWithCoverage(number -> trial);
  }

  private Check plan(Rules rules) {
    HouseRule rule = instances.get();
    checkArgument(
        rules.houseRules().stream().noneMatch(each -> each.name().equals(rule.name())),
        "the contract adds the rule itself, so give it %s without '%s'",
        rules,
        rule.name());
    Rules searched = rules.toBuilder().houseRule(new Forgiven(rule)).build();
    return new Check(searched, games, seed, ROUNDS_OF_A_GAME);
  }

  private Check.Trial trial(Rules rules) {
    HouseRule rule = instances.get();
    Rules first = rules.toBuilder().houseRule(rule).build();
    Rules second = rules.toBuilder().houseRule(instances.get()).build();
    String again = "'" + rule.name() + "' again";
    String another = "another instance of '" + rule.name() + "'";
    return (game, limit) -> {
      List<Match> moments = Games.moments(game);
      Deal deal = moments.get(0).round().deal();
      List<Match> played = new ArrayList<>(List.of(Match.of(first, deal)));
      Match other = Match.of(second, deal);
      for (Match moment : moments.subList(1, moments.size())) {
        played.add(repeat(moment, Games.last(played), another));
        other = repeat(moment, other, another);
      }
      for (int n = moments.size() - 1; n > 0; n--) {
        Match unused = repeat(moments.get(n), played.get(n - 1), again);
      }
      return game;
    };
  }

  /** Takes the step that led to a moment once more, from a match that is one step behind it. */
  private static Match repeat(Match moment, Match before, String who) throws Check.Failure {
    Optional<PlayedMove> move = moment.spectatorView().lastMove();
    Match again;
    try {
      again =
          move.isPresent()
              ? before.play(move.get().move())
              : before.nextRound(moment.round().deal());
    } catch (HouseRuleException e) {
      throw new Check.Failure(e.getMessage() + "\n  round: " + e.game(), moment, e);
    }
    List<?> expected = decisions(moment.spectatorView());
    List<?> actual = decisions(again.spectatorView());
    if (!actual.equals(expected)) {
      throw new Check.Failure(
          ("a house rule must depend on its view alone, but asking " + who)
              + (" gave " + actual + " in place of " + expected),
          moment,
          null);
    }
    return again;
  }

  /** What the hooks have made of the last step. */
  private static List<?> decisions(SpectatorView view) {
    return view.lastMove().isEmpty()
        ? List.of(view.context())
        : List.of(
            view.lastMove().get().breakdown(),
            view.outcome().map(Outcome::breakdown).orElse(List.of()));
  }

  /**
   * The rule as the search plays it. A failure becomes a point, which is news to the search, so it
   * keeps that game, and the trial meets the failure at a known step.
   */
  private record Forgiven(HouseRule rule) implements HouseRule {
    @Override
    public String name() {
      return rule.name();
    }

    @Override
    public void afterMove(SpectatorView table, Points points) {
      forgive(() -> rule.afterMove(table, points), points);
    }

    @Override
    public void afterRound(SpectatorView table, Points points) {
      forgive(() -> rule.afterRound(table, points), points);
    }

    private static void forgive(Runnable hook, Points points) {
      try {
        hook.run();
      } catch (Exception | AssertionError | LinkageError | StackOverflowError failure) {
        points.add(0, points.of(0) > 0 ? -1 : 1, "a failure");
      }
    }

    @Override
    public OptionalInt nextOpener(SpectatorView table) {
      try {
        return rule.nextOpener(table).stream()
            .filter(seat -> seat >= 0 && seat < table.rules().players())
            .findFirst();
      } catch (Exception | AssertionError | LinkageError | StackOverflowError failure) {
        return OptionalInt.empty();
      }
    }
  }
}
