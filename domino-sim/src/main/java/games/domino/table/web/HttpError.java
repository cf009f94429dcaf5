package games.domino.table.web;

/** A request that is refused, with the status and the reason to answer. */
final class HttpError extends RuntimeException {
  private static final long serialVersionUID = 1;

  final int status;

  HttpError(int status, String reason) {
    super(reason);
    this.status = status;
  }
}
