package games.domino.core;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.layout.FootLayout;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.layout.TrainLayout;
import games.domino.core.internal.round.Position;
import java.util.Optional;

/**
 * What ties the seat on turn to one arm around an engine.
 *
 * @param kind why it is tied
 * @param arm the number of the only arm that it may play on
 * @since 0.3.0
 */
@Immutable
public record ForcedArm(Kind kind, int arm) {
  /** The rules that leave a seat one arm. */
  public enum Kind {
    /** A first turn is played on one's own train. */
    FIRST_TURN,
    /** The oldest open double must be covered. */
    COVER_DOUBLE,
    /** The bare toes of a foot, or of the engine, must be filled. */
    FILL_FOOT
  }

  static Optional<ForcedArm> of(Position position) {
    Layout layout = position.layout();
    int seat = position.turn();
    Kind kind = null;
    if (layout.isFirstTurn(seat)) {
      kind = Kind.FIRST_TURN;
    } else if (layout instanceof TrainLayout trains && trains.openDoubles() != 0) {
      kind = Kind.COVER_DOUBLE;
    } else if (layout instanceof FootLayout foot && foot.bare() != 0) {
      kind = Kind.FILL_FOOT;
    }
    int arm = Long.numberOfTrailingZeros(layout.playable(seat)) - Moves.FIRST_ARM;
    return kind == null || position.isOver()
        ? Optional.empty()
        : Optional.of(new ForcedArm(kind, arm));
  }
}
