package games.domino.sim.cli;

import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import picocli.CommandLine.Option;

/** The options that name a position of one round. */
final class PositionOptions {
  @Option(names = "--rules", paramLabel = "R", description = "The rule spec (default: draw).")
  Rules rules = Rules.draw();

  @Option(
      names = "--deal",
      required = true,
      paramLabel = "D",
      description = "The hands and then the boneyard, separated by /.")
  String deal = "";

  @Option(names = "--moves", paramLabel = "M", description = "Moves to play first.")
  String moves = "";

  GameState state() {
    return GameState.of(rules, Deal.parse(deal)).playAll(Move.parseAll(moves));
  }
}
