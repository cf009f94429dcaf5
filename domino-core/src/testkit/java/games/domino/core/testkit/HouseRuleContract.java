package games.domino.core.testkit;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import games.domino.core.HouseRule;
import games.domino.core.HouseRuleException;
import games.domino.core.Match;
import games.domino.core.Outcome;
import games.domino.core.PlayedMove;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.SpectatorView;
import java.util.List;
import java.util.Optional;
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
   * {@return a contract of 100 games from a fixed seed}
   *
   * @param instances called twice for each check
   */
  public static HouseRuleContract of(Supplier<? extends HouseRule> instances) {
    return new HouseRuleContract(requireNonNull(instances), 100, 0);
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
   * {@return this contract with other deals and other random moves}
   *
   * @param seed any number
   */
  public HouseRuleContract withSeed(long seed) {
    return new HouseRuleContract(instances, games, seed);
  }

  /**
   * Plays random games with the rule.
   *
   * @param rules the rules to add it to
   * @throws AssertionError with the game in notation, if the rule breaks the contract
   */
  public void check(Rules rules) {
    HouseRule rule = instances.get();
    checkArgument(
        rules.houseRules().stream().noneMatch(each -> each.name().equals(rule.name())),
        "the contract adds the rule itself, so give it %s without '%s'",
        rules,
        rule.name());
    Rules first = rules.toBuilder().houseRule(rule).build();
    Rules second = rules.toBuilder().houseRule(instances.get()).build();
    try {
      for (int game = 0; game < games; game++) {
        List<Match> moments = Games.atRandom(first, Seeds.derive(seed, game), ROUNDS_OF_A_GAME);
        Match other = Match.start(second, Seeds.derive(seed, game));
        for (Match moment : moments.subList(1, moments.size())) {
          other = repeat(moment, other, "another instance of '" + rule.name() + "'");
        }
        for (int n = moments.size() - 1; n > 0; n--) {
          var unused = repeat(moments.get(n), moments.get(n - 1), "'" + rule.name() + "' again");
        }
      }
    } catch (HouseRuleException e) {
      throw new AssertionError(e.getMessage() + "\n  round: " + e.game(), e);
    }
  }

  /** Takes the step that led to a moment once more, from a match that is one step behind it. */
  private static Match repeat(Match moment, Match before, String who) {
    Optional<PlayedMove> move = moment.spectatorView().lastMove();
    Match again = move.isPresent() ? before.play(move.get().move()) : before.nextRound();
    List<?> expected = decisions(moment.spectatorView());
    List<?> actual = decisions(again.spectatorView());
    if (!actual.equals(expected)) {
      throw Games.failure(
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
}
