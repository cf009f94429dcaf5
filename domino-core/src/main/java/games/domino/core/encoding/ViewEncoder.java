package games.domino.core.encoding;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.round.Observation;
import java.util.List;

/**
 * Views and moves as numbers, just as the training environments give and take them, so that what
 * was trained there can play anywhere. The layout is described in docs/python.md. An instance is
 * thread-safe.
 *
 * @since 0.3.0
 */
public final class ViewEncoder {
  private final Rules rules;
  private final Numbering numbers;
  private final ObservationWriter writer;

  private ViewEncoder(Rules rules) {
    this.rules = rules;
    numbers = new Numbering(rules);
    writer = new ObservationWriter(rules, numbers);
  }

  /**
   * {@return the encoder of version 1, in this and every later release}
   *
   * @param rules any rules
   */
  public static ViewEncoder of(Rules rules) {
    return new ViewEncoder(rules);
  }

  /** {@return the rules} */
  public Rules rules() {
    return rules;
  }

  /** {@return the version of the layout; within one, no action or observation ever changes} */
  public int version() {
    return 1;
  }

  /** {@return how many actions there are, which is the length of a mask} */
  public int actionCount() {
    return numbers.actions();
  }

  /** {@return the length of an observation} */
  public int observationSize() {
    return writer.size();
  }

  /** {@return the parts of an observation, in order} */
  public List<ObservationPart> parts() {
    return writer.parts();
  }

  /**
   * {@return what a seat knows, as numbers from 0 to 1}
   *
   * @param view of any seat, at any moment
   * @throws IllegalArgumentException if the view has other rules
   */
  public float[] observation(PlayerView view) {
    return observation(view, new float[observationSize()]);
  }

  /**
   * {@return the given array, overwritten with the observation}
   *
   * @param view of any seat, at any moment
   * @param out of the {@link #observationSize}
   */
  public float[] observation(PlayerView view, float[] out) {
    checkArgument(out.length == writer.size(), "the array needs a length of %s", writer.size());
    writer.write(checked(view), out);
    return out;
  }

  /**
   * {@return 1 for each legal action and 0 for the others} A seat that has no move gets a 1 for the
   * pass alone, so that a policy can be sampled from every mask.
   *
   * @param view of any seat, at any moment
   * @throws IllegalArgumentException if the view has other rules
   */
  public byte[] mask(PlayerView view) {
    byte[] mask = new byte[actionCount()];
    Observation seen = Access.get().observation(checked(view));
    int moves = seen.moveCount();
    for (int n = 0; n < moves; n++) {
      mask[numbers.action(seen.seat(), seen.move(n))] = 1;
    }
    if (moves == 0) {
      mask[numbers.action(seen.seat(), Moves.PASS)] = 1;
    }
    return mask;
  }

  /**
   * {@return the number of a legal move}
   *
   * @param view of the seat on turn
   * @param move one of its legal moves
   * @throws IllegalArgumentException if the move is not legal, or the view has other rules
   */
  public int action(PlayerView view, Move move) {
    checkArgument(
        checked(view).legalMoves().contains(move),
        "%s is not among the legal moves %s",
        move,
        view.legalMoves());
    return numbers.action(view.seat(), Access.get().code(move));
  }

  /**
   * {@return the legal move that has a number}
   *
   * @param view of the seat on turn
   * @param action one that its mask allows
   * @throws IllegalArgumentException if the action is not legal, or the view has other rules
   */
  public Move move(PlayerView view, int action) {
    Observation seen = Access.get().observation(checked(view));
    for (int n = 0; n < seen.moveCount(); n++) {
      if (numbers.action(seen.seat(), seen.move(n)) == action) {
        return Access.get().move(seen.move(n));
      }
    }
    String legal =
        view.legalMoves().stream()
            .map(move -> action(view, move) + " (" + move + ")")
            .collect(joining(", "));
    throw new IllegalArgumentException(
        ("action " + action + " is not legal; ")
            + (legal.isEmpty() ? "the seat has no move" : "the legal actions are " + legal));
  }

  private PlayerView checked(PlayerView view) {
    checkArgument(
        view.rules().equals(rules),
        "this encoder is for %s, but the view is of %s",
        rules,
        view.rules());
    return view;
  }
}
