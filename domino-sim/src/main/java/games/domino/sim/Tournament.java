package games.domino.sim;

/** A seeded tournament. */
public final class Tournament {
  private Tournament() {}
}
