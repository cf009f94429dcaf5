package games.domino.core;

import games.domino.core.internal.Access;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Variant;

/** This package's side of {@link Access}. */
final class CoreAccess extends Access {
  @Override
  public Variant variant(Rules rules) {
    return rules.variant;
  }

  @Override
  public Position position(GameState state) {
    return state.position;
  }

  @Override
  public GameState state(Rules rules, Position position) {
    return new GameState(rules, position);
  }

  @Override
  public Observation observation(PlayerView view) {
    return new Observation(view.position, view.seat());
  }

  @Override
  public int code(Move move) {
    return move.code;
  }

  @Override
  public Move move(int code) {
    return Move.at(code);
  }
}
