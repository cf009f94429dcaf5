package games.domino.core.player.internal.neural;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A {@link Network} as bytes. Each row is a float, its step, and then a signed byte for each
 * weight, which counts steps. This is the only class of the library that reads anything.
 */
public final class NetworkFile {
  /** Spelt out, since an Android build may move this class to another package. */
  private static final String FOLDER = "/games/domino/core/player/internal/neural/";

  private NetworkFile() {}

  /** Reads a network that is shipped. */
  static Network load(String name) {
    try (InputStream in = NetworkFile.class.getResourceAsStream(FOLDER + name)) {
      if (in == null) {
        throw new IllegalStateException("the resource " + FOLDER + name + " is missing");
      }
      return read(name, ByteStreams.toByteArray(in));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the resource " + name, e);
    }
  }

  static Network read(String name, byte[] bytes) {
    Network network = new Network(InputEncoder.INPUTS);
    List<float[]> rows = rows(network);
    int size = rows.stream().mapToInt(row -> Float.BYTES + row.length).sum();
    checkState(bytes.length == size, "%s has %s bytes, not %s", name, bytes.length, size);
    ByteBuffer in = ByteBuffer.wrap(bytes);
    for (float[] row : rows) {
      float step = in.getFloat();
      for (int i = 0; i < row.length; i++) {
        row[i] = step * in.get();
      }
    }
    return network;
  }

  public static byte[] write(Network network) {
    ByteArrayDataOutput out = ByteStreams.newDataOutput();
    for (float[] row : rows(network)) {
      float step = 0;
      for (float weight : row) {
        step = Math.max(step, Math.abs(weight) / Byte.MAX_VALUE);
      }
      out.writeFloat(step);
      for (float weight : row) {
        out.writeByte(step == 0 ? 0 : Math.round(weight / step));
      }
    }
    return out.toByteArray();
  }

  private static List<float[]> rows(Network network) {
    List<float[]> rows = new ArrayList<>();
    Collections.addAll(rows, network.first);
    Collections.addAll(rows, network.second);
    Collections.addAll(rows, network.secondBias, network.last);
    return rows;
  }
}
