package games.domino.bench.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OtherReleaseTest {
  @Test
  void aPlayerFromAJarPlaysAsItDoesHere(@TempDir Path folder) throws Exception {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest
        .getMainAttributes()
        .put(Attributes.Name.CLASS_PATH, home(Players.class) + " " + home(ImmutableList.class));
    Path jar = folder.resolve("release.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    GameState start = GameState.deal(Rules.parse("partnership"), 1);

    Player other = OtherRelease.named("random@" + jar);

    assertThat(other).isInstanceOf(OtherRelease.class);
    assertThat(start.playOut(other, Seeds.generator(2)))
        .isEqualTo(start.playOut(Players.random(), Seeds.generator(2)));
  }

  private static String home(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation().toString();
  }
}
