package games.domino.cli.console;

import games.domino.sim.internal.text.Remedy;

/** Adds the command line's flags to what the library's messages advise. */
public final class Flags {
  private Flags() {}

  public static String addTo(String message) {
    String text = message;
    for (Remedy remedy : Remedy.values()) {
      text = text.replace(remedy.toString(), remedy + " (" + of(remedy) + ")");
    }
    return text;
  }

  private static String of(Remedy remedy) {
    return switch (remedy) {
      case OVERWRITE_OR_RESUME -> "--force or --resume";
      case RESUME -> "--resume";
      case SKIP_REPLAY -> "--no-replay-check";
      case ISOLATE -> "--isolate";
      case FORFEIT_IF_BROKEN -> "--on-broken forfeit";
      case KEEP_LOGS -> "--log-dir";
      case ADD_JAR -> "--players-path";

      case RECORD -> "--record";
    };
  }
}
