package games.domino.sim.internal.report;

import games.domino.core.HouseRule;
import games.domino.core.LayoutRule;
import games.domino.core.Rules;
import java.util.List;

/** The part of {@link RulesInWords} that says who wins a round, and what is scored in it. */
final class ScoringInWords {
  private ScoringInWords() {}

  static void add(Rules rules, List<String> sentences) {
    addPointsInPlay(rules, sentences);
    sentences.add("Playing your last tile wins the round.");
    sentences.add("If everyone passes with nothing left to draw, " + block(rules));
    if (rules.layoutRule() == LayoutRule.TRAINS) {
      sentences.add(
          "A new marker starts that count of passes afresh"
              + (rules.chain() ? ", and passes in a first turn do not count." : "."));
    }
    if (rules.blank() > 0 && !rules.noBlank()) {
      sentences.add(
          "Left in a hand, 0-0 counts as " + RulesInWords.count(rules.blank(), "pip") + ".");
    }
    sentences.add(award(rules));
    if (rules.lowestWins() && rules.entry() > 0) {
      sentences.add(
          "A side with no penalty points yet is charged nothing for fewer than "
              + RulesInWords.count(rules.entry(), "pip")
              + ".");
    }
    addWinBonuses(rules, sentences);
    for (HouseRule rule : rules.houseRules()) {
      sentences.add("The house rule " + rule.name() + " may add points or take them away.");
    }
  }

  private static void addPointsInPlay(Rules rules, List<String> sentences) {
    if (rules.fives()) {
      sentences.add(
          "A play that makes the open ends add up to a multiple of 5 scores that many points at once.");
    }
    if (rules.threes()) {
      sentences.add(
          "A play that makes the open ends add up to a multiple of 3 scores a third of the sum at once, and a multiple of 5 a fifth; 15 scores both, 8.");
    }
    if (rules.fives() || rules.threes()) {
      sentences.add("A double at an end counts both its halves.");
    }
    if (rules.allPass() > 0) {
      sentences.add(
          "Playing a tile when everyone else has passed since your last one scores "
              + rules.allPass()
              + " at once.");
    }
    if (rules.firstPass() > 0) {
      sentences.add(
          "If the seat after the opener passes and the opener's partner then plays, they score "
              + (rules.firstPass() + " at once, or " + 2 * rules.firstPass())
              + " if the opening tile is not a double.");
    }
    if (rules.target() > 0 && (rules.allPass() > 0 || rules.firstPass() > 0)) {
      sentences.add("A bonus for passes is not scored if it would reach the target.");
    }
  }

  private static String block(Rules rules) {
    return switch (rules.blockRule()) {
      case SIDE -> "the side with the fewest pips wins; a shared lowest figure is a tie.";
      case HAND -> "the side with the lightest single hand wins; a shared lowest figure is a tie.";
      case BLOCKER ->
          "the seat that placed the last tile wins, unless the next seat has fewer pips; then that one does.";
    };
  }

  private static String award(Rules rules) {
    String scores = "The winning side scores ";
    String rounded = rules.fives() ? ", to the nearest multiple of 5." : ".";
    return switch (rules.awardRule()) {
      case OPPONENTS -> scores + "the pips left in its opponents' hands" + rounded;
      case DIFFERENCE -> scores + "its opponents' pips less its own, and at least 0" + rounded;
      case ALL -> scores + "the pips left in every hand, its own too" + rounded;
      case FINISH ->
          scores
              + "1 point, or 2 for going out with a double, 3 with a tile whose halves match both ends, 4 with a double that does.";
      case ONE -> scores + "1 point.";
      case OUT -> scores + "1 point for going out, and none for a block.";
      case OWN -> "Every side is charged its own pips as penalty points, in a tie too.";
      case LOSERS ->
          "Every side but the winner is charged its own pips as penalty points; in a tie, none is.";
    };
  }

  private static void addWinBonuses(Rules rules, List<String> sentences) {
    if (rules.capicua() > 0) {
      sentences.add(
          "Going out with a tile, not a double, whose halves match the two ends (capicua) adds "
              + rules.capicua()
              + ".");
    }
    if (rules.chuchazo() > 0 && !rules.noBlank()) {
      sentences.add("Going out with 0-0 (chuchazo) adds " + rules.chuchazo() + ".");
    }
    if (rules.premios()) {
      sentences.add(
          rules.isSingleRound()
              ? "The winner gets a premio of 100."
              : "The winners of the first four rounds get premios of 100, 75, 50 and 25; a tied round's is lost.");
    }
  }
}
