package games.domino.sim.internal.report;

import games.domino.core.DrawRule;
import games.domino.core.LayoutRule;
import games.domino.core.Rules;
import games.domino.core.TieRule;
import java.util.ArrayList;
import java.util.List;

/** Explains a rule spec in plain sentences. An option that has no effect gets none. */
public final class RulesInWords {
  private RulesInWords() {}

  /** A few words that tell one preset from another. */
  public static String outline(Rules rules) {
    List<String> words = new ArrayList<>();
    words.add(rules.teams() ? "two pairs" : rules.players() + " players");
    words.add(setName(rules));
    words.add(rules.drawRule() == DrawRule.NONE ? "no drawing" : "with drawing");
    if (rules.layoutRule() != LayoutRule.LINE) {
      words.add(rules.layoutRule() == LayoutRule.TRAINS ? "trains" : "feet");
    }
    if (rules.premios()
        || rules.capicua() + rules.chuchazo() + rules.allPass() + rules.firstPass() > 0) {
      words.add("bonuses");
    }
    if (!rules.houseRules().isEmpty()) {
      words.add("house rules");
    }
    if (rules.love()) {
      words.add("six-love");
    }
    String scoring = rules.fives() ? "fives " : rules.threes() ? "fives and threes " : "";
    String length =
        rules.target() > 0
            ? "to " + (rules.exact() ? "exactly " : "") + count(rules.target(), "point")
            : rules.rounds() > 1 ? rules.rounds() + " rounds" : "one round";
    words.add(scoring + length);
    if (rules.lowestWins()) {
      words.add("lowest wins");
    }
    return String.join(", ", words);
  }

  public static List<String> sentences(Rules rules) {
    List<String> sentences = new ArrayList<>();
    addDealing(rules, sentences);
    PlayInWords.add(rules, sentences);
    ScoringInWords.add(rules, sentences);
    if (rules.isSingleRound()) {
      sentences.add("A game is one round.");
    } else {
      addMatchEnd(rules, sentences);
    }
    if (!rules.isSingleRound() && rules.rounds() != 1) {
      addLaterRounds(rules, sentences);
    }
    return sentences;
  }

  private static void addDealing(Rules rules, List<String> sentences) {
    sentences.add(
        rules.teams()
            ? "Four players play in two pairs: seats 0 and 2 against seats 1 and 3."
            : rules.players() + " players each play for themselves.");
    boolean engine = rules.layoutRule() != LayoutRule.LINE;
    int setAside = engine || rules.noBlank() ? 1 : 0;
    int boneyard = rules.tiles().size() - setAside - rules.players() * rules.handSize();
    if (engine) {
      sentences.add(
          (rules.highestValue() + "-" + rules.highestValue()) + " is set aside as the engine.");
    } else if (rules.noBlank()) {
      sentences.add("0-0 is set aside, and takes no part.");
    }
    sentences.add(
        ("Each takes " + rules.handSize() + " of the " + (setAside > 0 ? "other " : ""))
            + (rules.tiles().size() - setAside + " tiles of a " + setName(rules))
            + " set, which leaves "
            + (boneyard == 0 ? "no boneyard." : boneyard + " in the boneyard."));
    if (rules.redeal() > 0) {
      sentences.add(
          "The tiles are dealt again while any hand holds " + rules.redeal() + " or more doubles.");
    }
  }

  private static void addMatchEnd(Rules rules, List<String> sentences) {
    String best =
        (rules.lowestWins() ? "the lowest" : "the highest")
            + " total wins; sides that share it tie.";
    String rounds = count(rules.rounds(), "round");
    if (rules.target() == 0) {
      sentences.add("The match ends after " + rounds + ", and " + best);
    } else if (rules.lowestWins()) {
      sentences.add(
          ("The match ends when a side has " + rules.target() + " or more penalty points")
              + (rules.rounds() > 0 ? " or after " + rounds : "")
              + (", and " + best));
    } else if (rules.playOut()) {
      sentences.add(
          ("The match ends after a round that leaves a side with " + count(rules.target(), "point"))
              + (" or more" + (rules.rounds() > 0 ? ", or after " + rounds : ""))
              + (", and " + best));
    } else {
      sentences.add(
          ("The first side to reach " + count(rules.target(), "point") + " wins the match")
              + (rules.fives() || rules.threes() ? ", even in mid-round." : "."));
      if (rules.exact()) {
        sentences.add(
            "It must be reached exactly: a play or a block that would pass it scores nothing.");
      }
      if (rules.rounds() > 0) {
        sentences.add("If nobody has after " + rounds + ", " + best);
      }
    }
  }

  private static void addLaterRounds(Rules rules, List<String> sentences) {
    boolean line = rules.layoutRule() == LayoutRule.LINE;
    if (!line) {
      sentences.add("Each round's engine is one lower, and after 0-0 the highest comes again.");
    }
    String anyTile = line ? " with any tile" : "";
    sentences.add(
        switch (rules.leadRule()) {
          case OPENING -> "Later rounds open as the first one does.";
          case ROTATE ->
              "Later rounds are opened by each seat in turn" + (line ? "," : "") + anyTile + ".";
          case WINNER ->
              ("The winner of a round opens the next" + anyTile)
                  + (rules.love() ? "." : "; after a tie the same seat opens again.");
        });
    if (rules.tieRule() == TieRule.DOUBLE) {
      sentences.add(
          ("A tied round doubles the next round's " + (rules.lowestWins() ? "charges" : "award"))
              + ", and ties in a row compound up to 1,024 times.");
    }
    if (rules.love()) {
      sentences.add(
          "If a side with 0 wins a round while every other has points, all totals return to 0. After that, and after a tie, the next round opens as the first one did.");
    }
  }

  private static String setName(Rules rules) {
    return switch (rules.highestValue()) {
      case 6 -> "double-six";
      case 9 -> "double-nine";
      default -> "double-twelve";
    };
  }

  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
