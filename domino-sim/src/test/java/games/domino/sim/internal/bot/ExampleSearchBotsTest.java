package games.domino.sim.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import games.domino.core.search.Solver;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.random.RandomGenerator;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExampleSearchBotsTest {
  /** With the boneyard empty nothing is hidden, so either search should find the best result. */
  @ParameterizedTest
  @ValueSource(strings = {"TreeSearchBot", "SolverBot"})
  void playsShortEndgamesPerfectly(String name, @TempDir Path classes) throws Exception {
    String[] javac = {"-proc:none", "-d", classes.toString(), "../examples/bots/" + name + ".java"};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
    try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      Player bot = (Player) loader.loadClass(name).getConstructor().newInstance();
      RandomGenerator random = Seeds.generator(1);
      for (int seed = 0, tried = 0; tried < 20; seed++) {
        GameState state = GameState.deal(Rules.parse("draw:award=one"), seed);
        while (!state.isOver()) {
          if (state.boneyard().isEmpty() && state.playCount() >= 20 && choiceMatters(state)) {
            assertThat(value(state, bot.choose(state.view(), random)))
                .as("%s", state)
                .isEqualTo(Solver.solve(state).value());
            tried++;
          }
          state = state.play(Players.random().choose(state.view(), random));
        }
      }
    }
  }

  private static boolean choiceMatters(GameState state) {
    return state.legalMoves().stream().map(move -> value(state, move)).distinct().count() > 1;
  }

  private static int value(GameState state, Move move) {
    return Solver.solve(state.play(move)).value();
  }
}
