package games.domino.table;

import static java.util.Comparator.comparingInt;

import games.domino.core.Arm;
import games.domino.core.LayoutRule;
import games.domino.core.Move;
import games.domino.core.PlayedMove;
import games.domino.core.PlayerView;
import games.domino.core.Tile;
import java.util.List;
import java.util.Optional;

/**
 * What ties a seat to one arm around an engine.
 *
 * @param kind why it is tied
 * @param arm the number of the only arm that it may play on
 */
public record ForcedArm(Kind kind, int arm) {
  /** The rules that leave a seat one arm. */
  public enum Kind {
    FIRST_TURN,
    COVER_DOUBLE,
    FILL_FOOT
  }

  public static Optional<ForcedArm> of(PlayerView view) {
    if (isFirstTurn(view)) {
      return Optional.of(new ForcedArm(Kind.FIRST_TURN, view.seat()));
    }
    List<Arm> arms = view.board().arms();
    List<Move> moves = view.history().stream().map(PlayedMove::move).toList();
    Optional<ForcedArm> oldestDouble =
        arms.stream()
            .filter(Arm::hasOpenDouble)
            .min(comparingInt(arm -> moves.indexOf(arm.move(Tile.of(arm.value(), arm.value())))))
            .map(arm -> new ForcedArm(Kind.COVER_DOUBLE, arm.number()));
    return oldestDouble.or(
        () ->
            arms.stream()
                .filter(Arm::isBare)
                .findFirst()
                .map(arm -> new ForcedArm(Kind.FILL_FOOT, arm.number())));
  }

  /** A first turn ends with a pass, unless the hand runs out. */
  private static boolean isFirstTurn(PlayerView view) {
    return view.rules().layoutRule() == LayoutRule.TRAINS
        && view.rules().chain()
        && view.history().stream()
            .noneMatch(each -> each.seat() == view.seat() && each.move().isPass());
  }
}
