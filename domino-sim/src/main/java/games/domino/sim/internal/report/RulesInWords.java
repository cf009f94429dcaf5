package games.domino.sim.internal.report;

import games.domino.core.DrawRule;
import games.domino.core.HouseRule;
import games.domino.core.LayoutRule;
import games.domino.core.Rules;
import games.domino.core.TieRule;
import java.util.ArrayList;
import java.util.List;

/** Explains a rule spec in plain sentences. An option that has no effect gets none. */
public final class RulesInWords {
  private final Rules rules;
  private final List<String> sentences = new ArrayList<>();

  private RulesInWords(Rules rules) {
    this.rules = rules;
  }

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
    RulesInWords words = new RulesInWords(rules);
    words.addDealing();
    words.addPlay();
    words.addScoring();
    words.addMatchEnd();
    if (!rules.isSingleRound() && rules.rounds() != 1) {
      words.addLaterRounds();
    }
    return words.sentences;
  }

  private void say(String sentence) {
    sentences.add(sentence);
  }

  private void addDealing() {
    say(
        rules.teams()
            ? "Four players play in two pairs: seats 0 and 2 against seats 1 and 3."
            : rules.players() + " players each play for themselves.");
    boolean engine = rules.layoutRule() != LayoutRule.LINE;
    int setAside = engine || rules.noBlank() ? 1 : 0;
    int boneyard = rules.tiles().size() - setAside - rules.players() * rules.handSize();
    if (engine) {
      say((rules.highestValue() + "-" + rules.highestValue()) + " is set aside as the engine.");
    } else if (rules.noBlank()) {
      say("0-0 is set aside, and takes no part.");
    }
    say(
        ("Each takes " + rules.handSize() + " of the " + (setAside > 0 ? "other " : ""))
            + (rules.tiles().size() - setAside + " tiles of a " + setName(rules))
            + " set, which leaves "
            + (boneyard == 0 ? "no boneyard." : boneyard + " in the boneyard."));
    if (rules.redeal() > 0) {
      say("The tiles are dealt again while any hand holds " + rules.redeal() + " or more doubles.");
    }
  }

  /** Who may put which tile where. */
  private void addPlay() {
    say(
        rules.layoutRule() == LayoutRule.LINE
            ? opening()
            : "The engine lies on the table from the start, and seat 0 moves first.");
    say("A tile goes on an open end that matches one of its halves. A player who can play must.");
    addDrawing();
    switch (rules.layoutRule()) {
      case LINE -> addSpinner();
      case TRAINS -> addTrains();
      case FOOT -> addFoot();
    }
  }

  private String opening() {
    return switch (rules.openingRule()) {
      case HIGHEST ->
          "The highest double in a hand opens, or the heaviest tile if no double was dealt.";
      case FREE -> "Seat 0 opens with any tile.";
      case LOWEST ->
          "The first double in a hand opens, from 1-1 upward"
              + (rules.noBlank() ? "" : " with 0-0 last")
              + ", or the lightest tile if no double was dealt.";
    };
  }

  private void addDrawing() {
    say(
        switch (rules.drawRule()) {
          case NONE -> "A player who cannot play passes; nobody draws.";
          case UNTIL_PLAYABLE ->
              "A player who cannot play draws until a tile fits, and passes once nothing is left to draw.";
          case ONE ->
              "A player who cannot play draws one tile, plays it if it fits, and passes if not.";
        });
    if (rules.reserve() > 0) {
      say("The boneyard keeps a reserve of " + rules.reserve() + " that is never drawn.");
    }
  }

  private void addSpinner() {
    if (rules.spinner()) {
      say(
          "The first double is the spinner: once both its sides are covered, it opens two more ends.");
    }
  }

  private void addTrains() {
    say(
        "Each seat has a train from the engine, with that seat's number, and the Mexican train, number "
            + rules.players()
            + ", is everyone's.");
    say(
        "You may play on your own train, the Mexican train, and any train with a marker"
            + (rules.teams() ? "; your partner's is no exception." : "."));
    say("Passing puts a marker on your train, until you play on that train yourself.");
    say(
        "A double must be covered, oldest first, before any other train is played on, unless its whole suit is on the table. Anyone may cover it, marker or not.");
    say(
        "Whoever plays such a double moves again"
            + (rules.drawRule() == DrawRule.ONE ? ", and may draw again." : "."));
    if (rules.chain()) {
      say(
          "In your first turn you play only on your own train, whatever lies elsewhere, as many tiles as you like. After a tile that needs no cover you do not draw, and may stop with a pass that puts no marker.");
      say("If you go out in that turn, the seats that have not had theirs still take it.");
    }
  }

  private void addFoot() {
    say("The engine has " + rules.toes() + " toes, and each later double makes a foot of 3.");
    say(
        "While a toe is bare, only the lowest-numbered bare toe may be played on, even if no tile is left for it.");
  }

  /** Who wins a round, and what is scored in it. */
  private void addScoring() {
    addPointsInPlay();
    say("Playing your last tile wins the round.");
    say("If everyone passes with nothing left to draw, " + block());
    if (rules.layoutRule() == LayoutRule.TRAINS) {
      say(
          "A new marker starts that count of passes afresh"
              + (rules.chain() ? ", and passes in a first turn do not count." : "."));
    }
    if (rules.blank() > 0 && !rules.noBlank()) {
      say("Left in a hand, 0-0 counts as " + count(rules.blank(), "pip") + ".");
    }
    say(award());
    if (rules.lowestWins() && rules.entry() > 0) {
      say(
          "A side with no penalty points yet is charged nothing for fewer than "
              + count(rules.entry(), "pip")
              + ".");
    }
    addWinBonuses();
    for (HouseRule rule : rules.houseRules()) {
      say("The house rule " + rule.name() + " may add points or take them away.");
    }
  }

  private void addPointsInPlay() {
    if (rules.fives()) {
      say(
          "A play that makes the open ends add up to a multiple of 5 scores that many points at once.");
    }
    if (rules.threes()) {
      say(
          "A play that makes the open ends add up to a multiple of 3 scores a third of the sum at once, and a multiple of 5 a fifth; 15 scores both, 8.");
    }
    if (rules.fives() || rules.threes()) {
      say("A double at an end counts both its halves.");
    }
    if (rules.allPass() > 0) {
      say(
          "Playing a tile when everyone else has passed since your last one scores "
              + rules.allPass()
              + " at once.");
    }
    if (rules.firstPass() > 0) {
      say(
          "If the seat after the opener passes and the opener's partner then plays, they score "
              + (rules.firstPass() + " at once, or " + 2 * rules.firstPass())
              + " if the opening tile is not a double.");
    }
    if (rules.target() > 0 && (rules.allPass() > 0 || rules.firstPass() > 0)) {
      say("A bonus for passes is not scored if it would reach the target.");
    }
  }

  private String block() {
    return switch (rules.blockRule()) {
      case SIDE -> "the side with the fewest pips wins; a shared lowest figure is a tie.";
      case HAND -> "the side with the lightest single hand wins; a shared lowest figure is a tie.";
      case BLOCKER ->
          "the seat that placed the last tile wins, unless the next seat has fewer pips; then that one does.";
    };
  }

  private String award() {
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

  private void addWinBonuses() {
    if (rules.capicua() > 0) {
      say(
          "Going out with a tile, not a double, whose halves match the two ends (capicua) adds "
              + rules.capicua()
              + ".");
    }
    if (rules.chuchazo() > 0 && !rules.noBlank()) {
      say("Going out with 0-0 (chuchazo) adds " + rules.chuchazo() + ".");
    }
    if (rules.premios()) {
      say(
          rules.isSingleRound()
              ? "The winner gets a premio of 100."
              : "The winners of the first four rounds get premios of 100, 75, 50 and 25; a tied round's is lost.");
    }
  }

  private void addMatchEnd() {
    String best =
        (rules.lowestWins() ? "the lowest" : "the highest")
            + " total wins; sides that share it tie.";
    String rounds = count(rules.rounds(), "round");
    if (rules.isSingleRound()) {
      say("A game is one round.");
    } else if (rules.target() == 0) {
      say("The match ends after " + rounds + ", and " + best);
    } else if (rules.lowestWins()) {
      say(
          ("The match ends when a side has " + rules.target() + " or more penalty points")
              + (rules.rounds() > 0 ? " or after " + rounds : "")
              + (", and " + best));
    } else if (rules.playOut()) {
      say(
          ("The match ends after a round that leaves a side with " + count(rules.target(), "point"))
              + (" or more" + (rules.rounds() > 0 ? ", or after " + rounds : ""))
              + (", and " + best));
    } else {
      say(
          ("The first side to reach " + count(rules.target(), "point") + " wins the match")
              + (rules.fives() || rules.threes() ? ", even in mid-round." : "."));
      if (rules.exact()) {
        say("It must be reached exactly: a play or a block that would pass it scores nothing.");
      }
      if (rules.rounds() > 0) {
        say("If nobody has after " + rounds + ", " + best);
      }
    }
  }

  private void addLaterRounds() {
    boolean line = rules.layoutRule() == LayoutRule.LINE;
    if (!line) {
      say("Each round's engine is one lower, and after 0-0 the highest comes again.");
    }
    String anyTile = line ? " with any tile" : "";
    say(
        switch (rules.leadRule()) {
          case OPENING -> "Later rounds open as the first one does.";
          case ROTATE ->
              "Later rounds are opened by each seat in turn" + (line ? "," : "") + anyTile + ".";
          case WINNER ->
              ("The winner of a round opens the next" + anyTile)
                  + (rules.love() ? "." : "; after a tie the same seat opens again.");
        });
    if (rules.tieRule() == TieRule.DOUBLE) {
      say(
          ("A tied round doubles the next round's " + (rules.lowestWins() ? "charges" : "award"))
              + ", and ties in a row compound up to 1,024 times.");
    }
    if (rules.love()) {
      say(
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

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
