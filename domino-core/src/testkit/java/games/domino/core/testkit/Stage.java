package games.domino.core.testkit;

import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.Rules;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The place in a game at which a round is to be played.
 *
 * @param context what the game's first round starts from
 * @param earlier the match at the end of the round before, if there is one
 */
record Stage(Rules rules, MatchContext context, @Nullable Match earlier) {
  static Stage ofGame(Rules rules) {
    return new Stage(rules, MatchContext.of(rules), null);
  }

  static Stage ofSingleRound(Rules rules) {
    return new Stage(rules, MatchContext.singleRound(rules), null);
  }

  Stage after(Match match) {
    return new Stage(rules, context, match);
  }

  Match deal(Deal deal) {
    return earlier == null ? Match.of(rules, deal, context) : earlier.nextRound(deal);
  }

  /** Fits a plan that was made for another place. */
  Plan fit(Plan plan) {
    return plan.fittedTo(deal(plan.deal()).round());
  }

  /** Plays the round to its end, in some style wherever the plan has no wish. */
  Match play(Plan plan, RandomGenerator random) {
    Style style = Style.any(random);
    Match match = deal(plan.deal());
    for (int step = 0; !match.round().isOver(); step++) {
      GameState state = match.round();
      List<Move> legal = state.legalMoves();
      match =
          match.play(
              legal.size() == 1
                  ? legal.get(0)
                  : plan.wish(step, legal).orElseGet(() -> style.choose(state, random)));
    }
    return match;
  }
}
