package games.domino.sim.internal.text;

/** Which release this is. */
public final class Release {
  /** A test holds it equal to the version of the build. */
  public static final String NUMBER = "0.3.0";

  private Release() {}
}
