package games.domino.sim.env;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.PlayerView;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** The caller's buffers. Each has a row for each game, which is made apart and copied in whole. */
final class StepBuffers {
  private final ViewEncoder encoder;
  private final FloatBuffer observations;
  private final ByteBuffer masks;
  private final IntBuffer seats;
  private final FloatBuffer rewards;
  private final ByteBuffer ended;
  private final float[] observationRow;
  private final byte[] maskRow;
  private final float[] rewardRow;

  StepBuffers(
      ViewEncoder encoder,
      int games,
      FloatBuffer observations,
      ByteBuffer masks,
      IntBuffer seats,
      FloatBuffer rewards,
      ByteBuffer ended) {
    this.encoder = encoder;
    observationRow = new float[encoder.observationSize()];
    maskRow = new byte[encoder.actionCount()];
    rewardRow = new float[encoder.rules().players()];
    this.observations = checked("observations", observations, games, observationRow.length).slice();
    this.masks = checked("masks", masks, games, maskRow.length).slice();
    this.seats = checked("seats", seats, games, 1).slice();
    this.rewards = checked("rewards", rewards, games, rewardRow.length).slice();
    this.ended = checked("ended", ended, games, 1).slice();
  }

  private static <B extends Buffer> B checked(String name, B buffer, int games, int width) {
    checkArgument(!buffer.isReadOnly(), "the buffer for %s is read-only", name);
    checkArgument(
        buffer.remaining() == (long) games * width,
        "the buffer for %s has room for %s numbers, but needs %s for each of %s environments",
        name,
        buffer.remaining(),
        width,
        games);
    return buffer;
  }

  void write(int game, Episode episode) {
    PlayerView view = episode.view();
    encoder.writeObservation(view, episode.history(), observationRow);
    encoder.writeMask(view, maskRow);
    episode.writeRewards(rewardRow);
    observations.put(game * observationRow.length, observationRow);
    masks.put(game * maskRow.length, maskRow);
    rewards.put(game * rewardRow.length, rewardRow);
    seats.put(game, view.seat());
    ended.put(game, (byte) (episode.isOver() ? 1 : 0));
  }
}
