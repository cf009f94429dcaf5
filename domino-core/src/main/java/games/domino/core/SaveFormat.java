package games.domino.core;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Start;
import games.domino.core.internal.scoring.MatchRule;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.internal.scoring.Result;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes the one-line saves of docs/formats.md, in version 1 whenever that can hold the game. The
 * deal comes last because a deal that is cut short is always noticed, while a list of moves that is
 * cut short would read as an earlier state.
 */
final class SaveFormat {
  static final String ROUND = "domino-round/";
  static final String MATCH = "domino-match/";
  static final String NONE = "-";
  static final String OPENER = "opener:";
  static final String RESIGN = "resign:";

  private static final Joiner FIELDS = Joiner.on(" | ");
  private static final Joiner ROUNDS = Joiner.on(" ; ");

  private SaveFormat() {}

  static String round(GameState state) {
    Rules rules = state.rules();
    Start start = state.position.setup().start();
    MatchRule rule = rules.variant.match();
    String context = start.score().equals(rule.singleRound()) ? NONE : context(start.score());
    String moves = moves(state, List.of());
    return start.arrangement() == null && rule.arisesInPlay(start.score()) && !isResigned(state)
        ? FIELDS.join(ROUND + 1, rules, context, moves, state.deal())
        : FIELDS.join(ROUND + 2, rules, context, arrangement(start), moves, state.deal());
  }

  static String match(Match match) {
    Rules rules = match.rules();
    MatchRule rule = rules.variant.match();
    List<GameState> rounds = match.rounds();
    MatchScore first = rounds.get(0).context().score;
    boolean plain = first.equals(rule.first()) && !isResigned(match.round());
    List<String> moves = new ArrayList<>(List.of(moves(rounds.get(0), List.of())));
    for (int n = 1; n < rounds.size(); n++) {
      int opener = rounds.get(n).context().score.opener();
      boolean chosen = opener != rule.next(Result.of(rounds.get(n - 1).position)).opener();
      moves.add(moves(rounds.get(n), chosen ? List.of(OPENER + opener) : List.of()));
      plain &= !chosen;
    }
    String seed = match.seed().isPresent() ? "seed=" + match.seed().getAsLong() : NONE;
    String deals = ROUNDS.join(Lists.transform(rounds, GameState::deal));
    return plain
        ? FIELDS.join(MATCH + 1, rules, seed, ROUNDS.join(moves), deals)
        : FIELDS.join(MATCH + 2, rules, seed, context(first), ROUNDS.join(moves), deals);
  }

  static String context(MatchScore score) {
    return ("round=" + score.round())
        + (" target=" + score.target())
        + (score.rounds() == 0 ? "" : " rounds=" + score.rounds())
        + (" scores=" + Joiner.on(',').join(score.scores()))
        + (" leader=" + (score.opener() == MatchScore.BY_OPENING_RULE ? NONE : score.opener()))
        + (" multiplier=" + score.multiplier());
  }

  private static String arrangement(Start start) {
    return start.arrangement() == null
        ? NONE
        : ("turn=" + start.opener() + " line=")
            + Joiner.on(' ').join(Lists.transform(start.laid(), Move::at));
  }

  private static String moves(GameState state, List<String> before) {
    List<Object> words = new ArrayList<>(before);
    words.addAll(state.moves());
    if (isResigned(state)) {
      words.add(RESIGN + state.position.resigner());
    }
    return Joiner.on(' ').join(words);
  }

  private static boolean isResigned(GameState state) {
    return state.position.resigner() != Position.NOBODY;
  }
}
