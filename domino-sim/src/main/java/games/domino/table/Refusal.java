package games.domino.table;

/** The session cannot do that now, and is unchanged. The message is fit to show to the person. */
public final class Refusal extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  Refusal(String reason) {
    super(reason);
  }
}
