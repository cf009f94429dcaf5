package games.domino.bench.tuning;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * A player from the jar of another release. Views reach it as maps, and moves come back as text.
 */
record OtherRelease(Object player, Method fromMap, Method choose) implements Player {
  /** The player of {@code SPEC@JAR}, or this release's for a spec alone. */
  static Player named(String text) throws IOException, ReflectiveOperationException {
    String[] parts = text.split("@", 2);
    if (parts.length == 1) {
      return Players.named(text);
    }
    URL[] jar = {Path.of(parts[1]).toRealPath().toUri().toURL()};
    ClassLoader loader = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader());
    Class<?> view = loader.loadClass(PlayerView.class.getName());
    Method named = loader.loadClass(Players.class.getName()).getMethod("named", String.class);
    return new OtherRelease(
        named.invoke(null, parts[0]),
        view.getMethod("fromMap", Map.class),
        named.getReturnType().getMethod("choose", view, RandomGenerator.class));
  }

  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    try {
      return Move.parse(
          choose.invoke(player, fromMap.invoke(null, view.toMap()), random).toString());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
