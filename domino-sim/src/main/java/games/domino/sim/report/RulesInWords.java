package games.domino.sim.report;

import games.domino.core.DrawRule;
import games.domino.core.Rules;
import games.domino.core.TieRule;
import java.util.ArrayList;
import java.util.List;

/** Explains a rule spec in plain sentences. */
public final class RulesInWords {
  private RulesInWords() {}

  /** A few words that tell one preset from another. */
  public static String outline(Rules rules) {
    return String.join(
        ", ",
        rules.teams() ? "two pairs" : rules.players() + " players",
        setName(rules),
        rules.drawRule() == DrawRule.NONE ? "no drawing" : "with drawing",
        (rules.fives() ? "fives " : "")
            + (rules.target() == 0 ? "one round" : "to " + rules.target() + " points"));
  }

  public static List<String> sentences(Rules rules) {
    List<String> sentences = new ArrayList<>();
    addDealing(rules, sentences);
    addPlay(rules, sentences);
    addScoring(rules, sentences);
    addMatch(rules, sentences);
    return sentences;
  }

  private static void addDealing(Rules rules, List<String> sentences) {
    sentences.add(
        rules.teams()
            ? "Four players play in two pairs: seats 0 and 2 against seats 1 and 3."
            : rules.players() + " players each play for themselves.");
    int boneyard = rules.tiles().size() - rules.players() * rules.handSize();
    sentences.add(
        "Each takes "
            + rules.handSize()
            + " of the "
            + rules.tiles().size()
            + " tiles of a "
            + setName(rules)
            + " set, which leaves "
            + (boneyard == 0 ? "no boneyard." : boneyard + " in the boneyard."));
    if (rules.redeal() > 0) {
      sentences.add(
          "The tiles are dealt again while any hand holds " + rules.redeal() + " or more doubles.");
    }
  }

  private static void addPlay(Rules rules, List<String> sentences) {
    sentences.add(
        switch (rules.openingRule()) {
          case HIGHEST ->
              "The highest double in a hand opens, or the heaviest tile if no double was dealt.";
          case FREE -> "Seat 0 opens with any tile.";
          case LOWEST ->
              "The first double in a hand opens, from 1-1 upward with 0-0 last, or the lightest tile if no double was dealt.";
        });
    sentences.add(
        "A tile goes on an open end that matches one of its halves. A player who can play must.");
    sentences.add(
        switch (rules.drawRule()) {
          case NONE -> "A player who cannot play passes; nobody draws.";
          case UNTIL_PLAYABLE ->
              "A player who cannot play draws until a tile fits, and passes once nothing is left to draw.";
          case ONE ->
              "A player who cannot play draws one tile, plays it if it fits, and passes if not.";
        });
    if (rules.reserve() > 0) {
      sentences.add("The boneyard keeps a reserve of " + rules.reserve() + " that is never drawn.");
    }
    if (rules.spinner()) {
      sentences.add(
          "The first double is the spinner: once both its sides are covered, it opens two more ends.");
    }
  }

  private static void addScoring(Rules rules, List<String> sentences) {
    if (rules.fives()) {
      sentences.add(
          "A play that makes the open ends add up to a multiple of 5 scores that many points at once.");
    }
    sentences.add("Playing your last tile wins the round.");
    String lightest =
        switch (rules.blockRule()) {
          case SIDE -> "the side with the fewest pips";
          case HAND -> "the side with the lightest single hand";
          case BLOCKER -> "the lighter of the last seat to play and the seat after it";
        };
    sentences.add(
        "If everyone passes with nothing left to draw, "
            + lightest
            + " wins; a shared lowest figure is a tie.");
    String award =
        switch (rules.awardRule()) {
          case OPPONENTS -> "the pips left in its opponents' hands";
          case DIFFERENCE -> "its opponents' pips less its own, and at least 0";
          case ALL -> "the pips left in every hand, its own too";
          case FINISH ->
              "1 point, or 2 for going out with a double, 3 with a tile whose halves match both ends, 4 with a double that does";
          case ONE -> "1 point";
          case OUT -> "1 point for going out, and none for a block";
          case OWN -> "nothing, and every side is charged its own pips";
          case LOSERS -> "nothing, and every other side is charged its own pips";
        };
    sentences.add(
        "The winning side scores "
            + award
            + (rules.fives() ? ", to the nearest multiple of 5." : "."));
  }

  private static void addMatch(Rules rules, List<String> sentences) {
    if (rules.target() == 0) {
      sentences.add("A game is one round.");
      return;
    }
    sentences.add(
        "The first side to reach "
            + rules.target()
            + " points wins the match"
            + (rules.fives() ? ", even in mid-round." : "."));
    sentences.add(
        switch (rules.leadRule()) {
          case OPENING -> "Later rounds open as the first one does.";
          case ROTATE -> "Later rounds are opened by each seat in turn, with any tile.";
          case WINNER ->
              "The winner of a round opens the next with any tile; after a tie the same seat opens again.";
        });
    if (rules.tieRule() == TieRule.DOUBLE) {
      sentences.add(
          "A tied round doubles the next round's award, and ties in a row compound up to 1,024 times.");
    }
  }

  private static String setName(Rules rules) {
    return rules.highestValue() == 6 ? "double-six" : "double-nine";
  }
}
