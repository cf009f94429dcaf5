package games.domino.sim.table.web;

import games.domino.core.LayoutRule;
import games.domino.core.Rules;

/** Refuses rules that the page cannot draw, and gives the command that plays them. */
final class TerminalOnly extends RuntimeException {
  private static final long serialVersionUID = 1;

  final String command;

  TerminalOnly(Rules rules) {
    command = "./domino play --rules " + rules;
  }

  static boolean holdsFor(Rules rules) {
    return rules.layoutRule() != LayoutRule.LINE || rules.highestValue() > 9 || rules.players() > 4;
  }

  @Override
  public String getMessage() {
    return "the page draws only a line, up to double-nine and four seats; use " + command;
  }
}
