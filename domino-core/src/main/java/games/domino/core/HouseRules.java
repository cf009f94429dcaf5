package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.HouseScoring;
import games.domino.core.internal.scoring.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.BiConsumer;

/** Calls users' rules for the engine. They get a spectator's view, and the blame if they fail. */
@Immutable
record HouseRules(Rules rules) implements HouseScoring {
  /** The one class that is registered under a name. */
  static HouseRule registered(String name) {
    List<HouseRule> found = new ArrayList<>();
    try {
      for (HouseRule rule : ServiceLoader.load(HouseRule.class)) {
        if (name.equals(rule.name())) {
          found.add(rule);
        }
      }
    } catch (ServiceConfigurationError broken) {
      throw new IllegalArgumentException(
          "cannot look for the house rule '" + name + "': " + broken.getMessage(), broken);
    }
    checkArgument(
        !found.isEmpty(),
        "no house rule is called '%s'; list its class in a file"
            + " META-INF/services/games.domino.core.HouseRule, where ServiceLoader looks",
        name);
    checkArgument(
        found.size() == 1,
        "several house rules are called '%s': %s",
        name,
        found.stream().map(rule -> rule.getClass().getName()).toList());
    return found.get(0);
  }

  @Override
  public ImmutableList<ScoreItem> afterMove(Position after) {
    Position before = requireNonNull(after.previous());
    Points points = new Points(after, side -> after.pointsInPlay(side) - before.pointsInPlay(side));
    callEach("afterMove", after, (rule, table) -> rule.afterMove(table, points));
    return points.added();
  }

  @Override
  public ImmutableList<ScoreItem> afterRound(Result result) {
    Position end = result.end();
    Points points = new Points(end, side -> result.points(side) - end.pointsInPlay(side));
    callEach("afterRound", end, (rule, table) -> rule.afterRound(table, points));
    return points.added();
  }

  @Override
  public OptionalInt nextOpener(Result result) {
    List<Integer> named = new ArrayList<>();
    callEach(
        "nextOpener",
        result.end(),
        (rule, table) ->
            rule.nextOpener(table).ifPresent(seat -> named.add(rules.checkSeat(seat))));
    return named.isEmpty() ? OptionalInt.empty() : OptionalInt.of(named.get(named.size() - 1));
  }

  private void callEach(String hook, Position position, BiConsumer<HouseRule, SpectatorView> call) {
    SpectatorView table = new SpectatorView(rules, position);
    for (HouseRule rule : rules.houseRules()) {
      try {
        call.accept(rule, table);
      } catch (Exception | AssertionError | LinkageError | StackOverflowError failure) {
        throw new HouseRuleException(rule.name(), hook, table.state().toString(), failure);
      }
    }
  }
}
