package games.domino.sim.env;

import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.encoding.ViewEncoder;
import games.domino.core.player.Player;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/** An environment with its buffers, driven as a learner would. */
final class Rig {
  final ViewEncoder encoder;
  final Environment environment;
  final float[] observations;
  final byte[] masks;
  final int[] seats;
  final float[] rewards;
  final byte[] ended;
  private final RandomGenerator random = Seeds.generator(1);

  Rig(Rules rules, int size, UnaryOperator<Environment.Builder> seating) {
    encoder = ViewEncoder.of(rules);
    observations = new float[size * encoder.observationSize()];
    masks = new byte[size * encoder.actionCount()];
    seats = new int[size];
    rewards = new float[size * rules.players()];
    ended = new byte[size];
    environment =
        seating
            .apply(Environment.builder(encoder, size))
            .build(
                FloatBuffer.wrap(observations),
                ByteBuffer.wrap(masks),
                IntBuffer.wrap(seats),
                FloatBuffer.wrap(rewards),
                ByteBuffer.wrap(ended));
  }

  int[] actionsOf(Player player) {
    int[] actions = new int[seats.length];
    for (int game = 0; game < actions.length; game++) {
      PlayerView view = environment.view(game);
      actions[game] = hasEnded(game) ? -1 : encoder.action(view, player.choose(view, random));
    }
    return actions;
  }

  void step(Player player) {
    environment.step(IntBuffer.wrap(actionsOf(player)));
  }

  boolean hasEnded(int game) {
    return ended[game] == 1;
  }

  float[] observation(int game) {
    int width = encoder.observationSize();
    return Arrays.copyOfRange(observations, game * width, (game + 1) * width);
  }

  byte[] mask(int game) {
    int width = encoder.actionCount();
    return Arrays.copyOfRange(masks, game * width, (game + 1) * width);
  }

  float reward(int game, int seat) {
    return rewards[game * encoder.rules().players() + seat];
  }
}
