package games.domino.sim;

/**
 * A run could not finish: its file could not be written, an entrant could not start, a match never
 * ends, or the thread was interrupted. The file holds whole deals only, and can be resumed.
 */
public final class TournamentException extends RuntimeException {
  private static final long serialVersionUID = 1;

  TournamentException(String message, Throwable cause) {
    super(message, cause);
  }
}
