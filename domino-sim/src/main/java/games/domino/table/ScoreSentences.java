package games.domino.table;

import static games.domino.table.Phrases.count;
import static games.domino.table.Phrases.does;
import static games.domino.table.Phrases.seat;
import static games.domino.table.Phrases.side;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import games.domino.core.Arm;
import games.domino.core.BlockRule;
import games.domino.core.Board;
import games.domino.core.End;
import games.domino.core.Ending;
import games.domino.core.MatchOutcome;
import games.domino.core.Outcome;
import games.domino.core.PlayedMove;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.ScoreItem;
import games.domino.core.ScoreReason;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Points, results and totals in sentences. The library gives every figure and every reason. */
final class ScoreSentences {
  private ScoreSentences() {}

  /** What follows a placement in its sentence: its points and why, if there is anything to say. */
  static String inPlay(PlayedMove played, Board board) {
    List<ScoreItem> items =
        played.breakdown().stream().filter(item -> item.reason() != ScoreReason.HOUSE).toList();
    String withheld =
        played.withheld().stream()
            .map(bonus -> " (no " + item(bonus) + ", as a bonus never wins the match)")
            .collect(joining());
    if (items.isEmpty()) {
      return withheld;
    }
    boolean counted = has(items, ScoreReason.FIVES) || has(items, ScoreReason.THREES);
    return (counted ? " (" + sumOfEnds(board) + ")" : "") + ": " + points(items) + withheld;
  }

  /** A sentence for each item of a house rule, which may go to any side and be negative. */
  static String housePoints(Rules rules, PlayedMove played) {
    return played.breakdown().stream()
        .filter(item -> item.reason() == ScoreReason.HOUSE)
        .map(item -> " " + scores(rules, item.side(), List.of(item)))
        .collect(joining());
  }

  private static String sumOfEnds(Board board) {
    return board.arms().stream()
        .filter(ScoreSentences::isCounted)
        .map(arm -> Integer.toString(arm.count()))
        .collect(joining(" + "));
  }

  /** A spinner's empty arm would only add a 0 to the sum. */
  private static boolean isCounted(Arm arm) {
    End end = arm.end().orElseThrow();
    return end == End.LEFT || end == End.RIGHT || !arm.tiles().isEmpty();
  }

  /** How the round ended, who won it, each side's points and why, and who won the match. */
  static List<String> result(PlayerView view) {
    Rules rules = view.rules();
    Outcome outcome = view.outcome().orElseThrow();
    List<String> sentences = new ArrayList<>(List.of(ending(view, outcome)));
    if (outcome.winningSide().isEmpty()) {
      sentences.add("It is a tie.");
    } else if (outcome.ending() != Ending.TARGET) {
      sentences.add(does(side(rules, outcome.winningSide().getAsInt()), "win") + " the round.");
    }
    List<ScoreItem> breakdown = outcome.breakdown();
    for (int side : breakdown.stream().map(ScoreItem::side).distinct().toList()) {
      sentences.add(
          scores(rules, side, breakdown.stream().filter(item -> item.side() == side).toList()));
    }
    if (has(breakdown, ScoreReason.LOVE)) {
      sentences.add("All totals go back to 0.");
    }
    if (!rules.isSingleRound()) {
      view.matchOutcome().ifPresent(match -> sentences.add(matchResult(rules, match)));
    }
    return sentences;
  }

  private static String scores(Rules rules, int side, List<ScoreItem> items) {
    String who = side(rules, side);
    return (rules.lowestWins() ? Phrases.is(who) + " charged " : does(who, "score") + " ")
        + (points(items) + ".");
  }

  private static String ending(PlayerView view, Outcome outcome) {
    if (outcome.ending() == Ending.BLOCKED) {
      return "Blocked. " + blockRule(view);
    }
    OptionalInt winner = outcome.winningSeat();
    return winner.isPresent() && view.handSizes().get(winner.getAsInt()) == 0
        ? "Dominó! " + seat(view.rules(), winner.getAsInt()) + " went out."
        : "The target is reached.";
  }

  private static String blockRule(PlayerView view) {
    Rules rules = view.rules();
    if (rules.blockRule() == BlockRule.BLOCKER) {
      PlayedMove last =
          view.history().stream()
              .filter(played -> played.move().tile().isPresent())
              .reduce((earlier, later) -> later)
              .orElseThrow();
      return seat(rules, last.seat())
          + " placed the last tile, which wins unless the next hand is lighter.";
    }
    boolean byHand = rules.teams() && rules.blockRule() == BlockRule.HAND;
    return byHand ? "The lightest hand wins." : "Fewest pips wins.";
  }

  private static String matchResult(Rules rules, MatchOutcome match) {
    List<String> best = match.bestSides().stream().map(side -> side(rules, side)).toList();
    return best.size() == 1
        ? does(best.get(0), "win") + " the match."
        : "A tie for the best total ends the match: " + String.join(", ", best) + ".";
  }

  /** "5 points for fives", or "15 points (17 for the pips left, less 2 for rounding)". */
  private static String points(List<ScoreItem> items) {
    String total = count(items.stream().mapToInt(ScoreItem::points).sum(), "point");
    return items.size() == 1
        ? total + " for " + reason(items.get(0))
        : items.stream().map(ScoreSentences::item).collect(joining(", ", total + " (", ")"));
  }

  private static String item(ScoreItem item) {
    return (item.points() < 0 ? "less " : "") + (Math.abs(item.points()) + " for " + reason(item));
  }

  private static String reason(ScoreItem item) {
    return switch (item.reason()) {
      case FIVES -> "fives";
      case THREES -> "threes";
      case ALL_PASS -> "making everyone pass";
      case FIRST_PASS -> "the pass after the opening";
      case PIPS -> "the pips left";
      case OWN_PIPS -> "the winner's own pips";
      case PENALTY -> "pips in hand";
      case BLOCK -> "winning the block";
      case OUT -> "going out";
      case OUT_WITH_DOUBLE -> "going out with a double";
      case OUT_ON_BOTH_ENDS -> "going out on both ends";
      case OUT_WITH_DOUBLE_ON_BOTH_ENDS -> "going out with a double on both ends";
      case ROUNDING -> "rounding";
      case CAPICUA -> "capicua";
      case CHUCHAZO -> "chuchazo";
      case PREMIO -> "this round's premio";
      case ENTRY -> "being too few to start a total";
      case DOUBLING -> "doubling after a tie";
      case EXACT -> "overshooting the target";
      case LOVE -> "winning from love";
      case UNSTATED -> "the round";
      case HOUSE -> item.label().replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    };
  }

  private static boolean has(List<ScoreItem> items, ScoreReason reason) {
    return items.stream().anyMatch(item -> item.reason() == reason);
  }

  static List<String> totals(Rules rules, List<Integer> points) {
    String heading =
        (rules.lowestWins() ? "Penalties" : "Points")
            + (rules.target() == 0
                ? ""
                : ", to " + (rules.exact() ? "exactly " : "") + rules.target())
            + (rules.lowestWins() && !rules.isSingleRound() ? " (lowest wins)" : "");
    return listing(heading, bySide(rules, points));
  }

  static List<String> wins(Rules rules, Session session) {
    List<String> entries = bySide(rules, session.wins());
    if (session.ties() > 0) {
      entries.add(count(session.ties(), "tie"));
    }
    return listing(rules.isSingleRound() ? "Rounds won" : "Matches won", entries);
  }

  private static List<String> bySide(Rules rules, List<Integer> numbers) {
    return IntStream.range(0, numbers.size())
        .mapToObj(side -> side(rules, side) + " " + numbers.get(side))
        .collect(toCollection(ArrayList::new));
  }

  /** Wraps between entries, so that a name keeps its number. */
  private static List<String> listing(String heading, List<String> entries) {
    List<String> cells =
        IntStream.range(0, entries.size())
            .mapToObj(n -> entries.get(n) + (n < entries.size() - 1 ? "," : "."))
            .toList();
    return TextRows.fill(heading + ": ", cells, " ");
  }
}
