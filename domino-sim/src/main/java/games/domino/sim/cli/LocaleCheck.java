package games.domino.sim.cli;

import games.domino.sim.csv.Text;

/** Refuses what the JVM has garbled before the command saw it, since the locale is not UTF-8. */
final class LocaleCheck {
  private LocaleCheck() {}

  static void checkArguments(String[] args) {
    for (String argument : args) {
      check("", argument);
    }
  }

  /** No relative path can be opened in a folder whose name is garbled. */
  static void checkWorkingFolder() {
    check("the working folder ", System.getProperty("user.dir", ""));
  }

  private static void check(String what, String text) {
    String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
    if (text.indexOf('\uFFFD') >= 0 && !encoding.equalsIgnoreCase("UTF-8")) {
      throw new IllegalArgumentException(
          (what + Text.quote(text.replace('\uFFFD', '?')))
              + (" has characters that the locale's encoding, " + encoding + ", lacks")
              + "; set LC_ALL=C.UTF-8 or another UTF-8 locale");
    }
  }
}
