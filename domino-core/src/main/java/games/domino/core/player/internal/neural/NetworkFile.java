package games.domino.core.player.internal.neural;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import games.domino.core.internal.options.Options;
import games.domino.core.internal.options.Preset;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.text.Messages;
import games.domino.core.internal.text.Spec;
import games.domino.core.player.internal.heuristic.Policy;
import games.domino.core.player.internal.value.SureWins;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A {@link Network} with the rules that it has learned, and its bytes, which docs/formats.md
 * describes. This is the only class of the library that reads anything.
 *
 * @param specs the rules as they print
 * @param rules the same as options, for which no house rule needs to be registered
 */
public record NetworkFile(
    List<String> specs, List<Options> rules, InputBlocks blocks, Network network) {
  private static final String FORMAT = "domino network ";
  private static final String VERSION = "1";

  /** Twice the largest network, so that a wrong file is not read to its end. */
  private static final int MOST_BYTES = 1 << 20;

  /** Spelt out, since an Android build may move this class to another package. */
  private static final String FOLDER = "/games/domino/core/player/internal/neural/";

  /** The move of a seat with a choice, under the rules with this number. */
  public int choose(int preset, Observation seen) {
    ChoiceHistory memory = ChoiceHistory.of(seen);
    return new SureWins(seen, memory.offTable()).preferredTo(policy(preset).choose(seen, memory));
  }

  /** How it plays under the rules with this number. Its clues must be a {@link ChoiceHistory}. */
  public Policy policy(int preset) {
    return (seen, clues) ->
        move -> score(new InputEncoder(blocks, preset, seen, (ChoiceHistory) clues, move));
  }

  private float score(InputEncoder encoder) {
    return network.run(encoder.inputs.build()).score();
  }

  /** Reads a network that is shipped. */
  static NetworkFile load(String name) {
    try (InputStream in = NetworkFile.class.getResourceAsStream(FOLDER + name)) {
      if (in == null) {
        throw new IllegalStateException("the resource " + FOLDER + name + " is missing");
      }
      return read(in);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the resource " + name, e);
    }
  }

  public static NetworkFile read(InputStream in) throws IOException {
    byte[] bytes = ByteStreams.toByteArray(ByteStreams.limit(in, MOST_BYTES));
    List<String> parts = Splitter.on('\n').limit(3).splitToList(new String(bytes, ISO_8859_1));
    checkArgument(parts.get(0).startsWith(FORMAT), "this is not the file of a network");
    String version = parts.get(0).substring(FORMAT.length()).trim();
    checkArgument(
        parts.size() < 3 || version.equals(VERSION),
        "the network's format is %s, but this release reads only %s",
        Messages.quote(version),
        VERSION);
    int end = bytes.length - Integer.BYTES;
    checkArgument(
        parts.size() == 3 && ByteBuffer.wrap(bytes).getInt(end) == checksum(bytes, end),
        "the network is damaged: it was cut short or changed after it was written");
    List<String> specs = Splitter.on(' ').splitToList(parts.get(1));
    List<Options> rules = specs.stream().map(NetworkFile::options).toList();
    InputBlocks blocks = new InputBlocks(rules.get(0));
    Network network = new Network(blocks.size);
    int size = rows(network).stream().mapToInt(row -> Float.BYTES + row.length).sum();
    checkArgument(
        size + Integer.BYTES == parts.get(2).length(),
        "the network is damaged: its size does not suit its rules");
    ByteBuffer weights = ByteBuffer.wrap(bytes, end - size, size);
    for (float[] row : rows(network)) {
      float step = weights.getFloat();
      for (int i = 0; i < row.length; i++) {
        row[i] = step * weights.get();
      }
    }
    return new NetworkFile(specs, rules, blocks, network);
  }

  public static byte[] write(List<String> specs, Network network) {
    ByteArrayDataOutput out = ByteStreams.newDataOutput();
    out.write((FORMAT + VERSION + "\n" + String.join(" ", specs) + "\n").getBytes(ISO_8859_1));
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
    byte[] written = out.toByteArray();
    out.writeInt(checksum(written, written.length));
    return out.toByteArray();
  }

  private static Options options(String rules) {
    Spec spec = Spec.parse(rules);
    return Preset.named(spec.name()).usualFor(spec.options()).with(spec.options());
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 sum = new CRC32();
    sum.update(bytes, 0, length);
    return (int) sum.getValue();
  }

  private static List<float[]> rows(Network network) {
    List<float[]> rows = new ArrayList<>();
    Collections.addAll(rows, network.first);
    Collections.addAll(rows, network.second);
    Collections.addAll(rows, network.secondBias, network.last);
    return rows;
  }
}
