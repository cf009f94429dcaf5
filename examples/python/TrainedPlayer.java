import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.encoding.ViewEncoder;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/** Plays the network that ppo.py has trained, with nothing but domino-core. */
public final class TrainedPlayer implements Player {
  private static final ViewEncoder ENCODER = ViewEncoder.of(Rules.draw());
  private static final int HIDDEN = 64;

  private final float[] weights;

  public TrainedPlayer(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    int size = (ENCODER.observationSize() + 1) * HIDDEN + (HIDDEN + 1) * ENCODER.actionCount();
    if (lines.size() != size) {
      throw new IOException(file + " has " + lines.size() + " weights, not " + size);
    }
    weights = new float[size];
    for (int n = 0; n < size; n++) {
      weights[n] = Float.parseFloat(lines.get(n));
    }
  }

  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    FloatBuffer unread = FloatBuffer.wrap(weights);
    float[] hidden = layer(ENCODER.observation(view), HIDDEN, unread);
    for (int n = 0; n < HIDDEN; n++) {
      hidden[n] = Math.max(0, hidden[n]);
    }
    float[] scores = layer(hidden, ENCODER.actionCount(), unread);
    return Collections.max(
        view.legalMoves(), Comparator.comparing(move -> scores[ENCODER.action(view, move)]));
  }

  /** In PyTorch's order: a row of weights for each output, and then the biases. */
  private static float[] layer(float[] inputs, int size, FloatBuffer unread) {
    float[] outputs = new float[size];
    for (int n = 0; n < size; n++) {
      for (float input : inputs) {
        outputs[n] += input * unread.get();
      }
    }
    for (int n = 0; n < size; n++) {
      outputs[n] += unread.get();
    }
    return outputs;
  }

  /** Plays one round at seat 0 against heaviest, and prints its save. */
  public static void main(String[] arguments) throws IOException {
    List<Player> seats = List.of(new TrainedPlayer(Path.of(arguments[0])), Players.heaviestTile());
    RandomGenerator random = Seeds.generator(1);
    System.out.println(GameState.deal(Rules.draw(), 1).playOut(seats, List.of(random, random)));
  }
}
