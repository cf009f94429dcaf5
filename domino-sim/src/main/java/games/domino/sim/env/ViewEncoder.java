package games.domino.sim.env;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import java.util.Arrays;
import java.util.List;

/**
 * Views and moves as numbers, just as an {@link Environment} gives and takes them, so that what was
 * trained there can play anywhere. The layout is described in docs/python.md. An instance is
 * thread-safe.
 *
 * @since 0.2.0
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
    float[] observation = new float[observationSize()];
    writeObservation(checked(view), MoveLog.of(view), observation);
    return observation;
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
    writeMask(checked(view), mask);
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
    return numbers.action(view.seat(), move);
  }

  /**
   * {@return the legal move that has a number}
   *
   * @param view of the seat on turn
   * @param action one that its mask allows
   * @throws IllegalArgumentException if the action is not legal, or the view has other rules
   */
  public Move move(PlayerView view, int action) {
    return legalMove(checked(view), action);
  }

  Move legalMove(PlayerView view, int action) {
    List<Move> moves = view.legalMoves();
    for (int n = 0; n < moves.size(); n++) {
      Move move = moves.get(n);
      if (numbers.action(view.seat(), move) == action) {
        return move;
      }
    }
    throw illegal(view, action);
  }

  private IllegalArgumentException illegal(PlayerView view, int action) {
    String legal =
        view.legalMoves().stream()
            .map(move -> action(view, move) + " (" + move + ")")
            .collect(joining(", "));
    return new IllegalArgumentException(
        ("action " + action + " is not legal; ")
            + (legal.isEmpty() ? "the seat has no move" : "the legal actions are " + legal));
  }

  void writeObservation(PlayerView view, MoveLog history, float[] out) {
    writer.write(view, history, out);
  }

  void writeMask(PlayerView view, byte[] out) {
    Arrays.fill(out, (byte) 0);
    List<Move> moves = view.legalMoves();
    for (int n = 0; n < moves.size(); n++) {
      out[numbers.action(view.seat(), moves.get(n))] = 1;
    }
    if (moves.isEmpty()) {
      out[numbers.pass()] = 1;
    }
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
