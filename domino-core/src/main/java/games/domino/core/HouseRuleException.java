package games.domino.core;

/**
 * Thrown when a {@link HouseRule} throws, or names a side or seat that does not exist. The fault is
 * the rule's and no player's, and the state that was asked is unchanged.
 *
 * @since 0.3.0
 */
public final class HouseRuleException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The name of the rule. */
  private final String rule;

  /** The save of the round. */
  private final String game;

  HouseRuleException(String rule, String hook, String game, Throwable cause) {
    super("the house rule '" + rule + "' failed in " + hook + ": " + cause, cause);
    this.rule = rule;
    this.game = game;
  }

  /** {@return the name of the rule that failed} */
  public String rule() {
    return rule;
  }

  /**
   * {@return a save of the round in which it failed} It holds the hidden tiles, which is why the
   * message does not. {@link GameState#parse} scores its moves and its end again.
   */
  public String game() {
    return game;
  }
}
