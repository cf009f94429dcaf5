package games.domino.sim.internal.bot.jvm;

import games.domino.core.HouseRule;
import games.domino.core.Rules;
import games.domino.sim.internal.game.RunFailure;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;

/** Offers the house rules of some jars, and none of their players. */
public final class HouseRuleLoader extends URLClassLoader {
  private final List<Path> paths;

  private HouseRuleLoader(List<Path> paths, ClassLoader parent) {
    super(paths.stream().map(BotLoader::url).toArray(URL[]::new), parent);
    this.paths = List.copyOf(paths);
  }

  /** Lets {@link Rules#parse} find their rules, in this thread and in those that it starts. */
  public static void install(List<Path> paths) {
    Thread thread = Thread.currentThread();
    if (!paths.isEmpty()) {
      thread.setContextClassLoader(new HouseRuleLoader(paths, thread.getContextClassLoader()));
    }
  }

  /**
   * The paths with which another JVM finds the same house rules by their names.
   *
   * @throws RunFailure if it would not, since that is no bot's fault
   */
  static List<Path> pathsFor(Rules rules) {
    List<Path> paths = new ArrayList<>();
    for (HouseRule rule : rules.houseRules()) {
      if (!isRegistered(rule)) {
        throw new RunFailure(
            ("bots in processes find the house rule '" + rule.name() + "' by its name; list ")
                + (rule.getClass().getName()
                    + " in META-INF/services/"
                    + HouseRule.class.getName()));
      }
      paths.add(JavaCommand.homeOf(rule.getClass()));
      if (rule.getClass().getClassLoader() instanceof HouseRuleLoader loader) {
        paths.addAll(loader.paths);
      }
    }
    return paths;
  }

  private static boolean isRegistered(HouseRule rule) {
    try {
      return Rules.parse("draw:house=" + rule.name()).houseRules().get(0).getClass()
          == rule.getClass();
    } catch (IllegalArgumentException unknown) {
      return false;
    }
  }

  /** Each seat has its own copy of a player's classes, and a run decides where they may run. */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return name.equals(BotLoader.SERVICES)
        ? getParent().getResources(name)
        : super.getResources(name);
  }
}
