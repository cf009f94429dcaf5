package games.domino.cli;

import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.table.TypedText;
import picocli.CommandLine.Option;

/** A command that takes a position of one round. */
abstract class PositionCommand extends Subcommand.WithRules {
  static final String EXAMPLE_DEAL =
      "    --deal \"1-2 1-3 3-4 3-6 4-4 5-5 6-6 / 0-0 0-5 1-6 2-3 3-3 3-5 5-6 /%n"
          + "            4-5 2-6 0-3 2-2 1-1 2-5 0-6 0-1 0-4 1-5 2-4 0-2 4-6 1-4\"";

  @Option(
      names = "--deal",
      required = true,
      paramLabel = "D",
      description = "The hands and then the boneyard, separated by /.")
  String deal = "";

  @Option(names = "--moves", paramLabel = "M", description = "Moves to play first.")
  String moves = "";

  GameState position() {
    GameState start = GameState.of(rules, Deal.parse(TypedText.tiles(deal, rules)));
    return start.playAll(Move.parseAll(TypedText.moves(moves, rules)));
  }
}
