package games.domino.sim.internal.report;

import games.domino.core.DrawRule;
import games.domino.core.LayoutRule;
import games.domino.core.Rules;
import java.util.List;

/** The part of {@link RulesInWords} that says who may put which tile where. */
final class PlayInWords {
  private PlayInWords() {}

  static void add(Rules rules, List<String> sentences) {
    sentences.add(
        rules.layoutRule() == LayoutRule.LINE
            ? opening(rules)
            : "The engine lies on the table from the start, and seat 0 moves first.");
    sentences.add(
        "A tile goes on an open end that matches one of its halves. A player who can play must.");
    addDrawing(rules, sentences);
    switch (rules.layoutRule()) {
      case LINE -> addSpinner(rules, sentences);
      case TRAINS -> addTrains(rules, sentences);
      case FOOT -> addFoot(rules, sentences);
    }
  }

  private static String opening(Rules rules) {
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

  private static void addDrawing(Rules rules, List<String> sentences) {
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
  }

  private static void addSpinner(Rules rules, List<String> sentences) {
    if (rules.spinner()) {
      sentences.add(
          "The first double is the spinner: once both its sides are covered, it opens two more ends.");
    }
  }

  private static void addTrains(Rules rules, List<String> sentences) {
    sentences.add(
        "Each seat has a train from the engine, with that seat's number, and the Mexican train, number "
            + rules.players()
            + ", is everyone's.");
    sentences.add(
        "You may play on your own train, the Mexican train, and any train with a marker"
            + (rules.teams() ? "; your partner's is no exception." : "."));
    sentences.add("Passing puts a marker on your train, until you play on that train yourself.");
    sentences.add(
        "A double must be covered, oldest first, before any other train is played on, unless its whole suit is on the table. Anyone may cover it, marker or not.");
    sentences.add(
        "Whoever plays such a double moves again"
            + (rules.drawRule() == DrawRule.ONE ? ", and may draw again." : "."));
    if (rules.chain()) {
      sentences.add(
          "In your first turn you play only on your own train, whatever lies elsewhere, as many tiles as you like. After a tile that needs no cover you do not draw, and may stop with a pass that puts no marker.");
      sentences.add(
          "If you go out in that turn, the seats that have not had theirs still take it.");
    }
  }

  private static void addFoot(Rules rules, List<String> sentences) {
    sentences.add(
        "The engine has " + rules.toes() + " toes, and each later double makes a foot of 3.");
    sentences.add(
        "While a toe is bare, only the lowest-numbered bare toe may be played on, even if no tile is left for it.");
  }
}
