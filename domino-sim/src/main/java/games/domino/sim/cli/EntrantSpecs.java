package games.domino.sim.cli;

import com.google.common.base.Ascii;
import games.domino.core.player.PlayerProvider;
import games.domino.sim.Entrant;
import games.domino.sim.bots.Faults;
import games.domino.sim.bots.JarProvider;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Makes entrants of what the command line calls them. */
final class EntrantSpecs {
  private static final String PROGRAM = "exec:";

  private EntrantSpecs() {}

  static List<Entrant> entrants(List<String> specs, PlayersPath playersPath) {
    boolean anySource = false;
    for (String spec : specs) {
      anySource |= isSource(spec);
    }
    List<PlayerProvider> providers = playersPath.providers(anySource);
    List<Entrant> entrants = new ArrayList<>();
    for (String spec : specs) {
      if (isProgram(spec)) {
        entrants.add(Entrant.program(spec.substring(PROGRAM.length())));
      } else if (isSource(spec)) {
        entrants.add(Entrant.javaFile(Path.of(spec), playersPath.paths));
      } else {
        entrants.add(named(spec, providers));
      }
    }
    return entrants;
  }

  private static boolean isProgram(String spec) {
    return spec.regionMatches(true, 0, PROGRAM, 0, PROGRAM.length());
  }

  private static boolean isSource(String spec) {
    return !isProgram(spec) && spec.endsWith(".java");
  }

  private static Entrant named(String spec, List<PlayerProvider> providers) {
    try {
      return Entrant.named(spec, providers);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(e.getMessage() + hint(spec, providers), e);
    } catch (RuntimeException | Error thrown) {
      throw Faults.refusal("cannot make " + spec, thrown);
    }
  }

  private static String hint(String spec, List<PlayerProvider> providers) {
    if (new File(spec).isFile()) {
      return "\nEnter a program as \"exec:COMMAND\", as in \"exec:python3 bot.py\".";
    }
    String name = spec.split(":", 2)[0].strip();
    List<String> jars = new ArrayList<>();
    for (PlayerProvider provider : providers) {
      if (provider instanceof JarProvider jar && Ascii.equalsIgnoreCase(jar.name(), name)) {
        jars.add(jar.path().toString());
      }
    }
    return jars.size() > 1 ? "\nThey are in " + String.join(" and ", jars) + "." : "";
  }
}
