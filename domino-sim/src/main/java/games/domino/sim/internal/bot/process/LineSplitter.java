package games.domino.sim.internal.bot.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Cuts a bot's UTF-8 into lines, and drops the end of one that is too long to keep. */
final class LineSplitter extends OutputStream {
  private static final int MAX_BYTES = 10_000;

  private final Consumer<String> reader;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();

  LineSplitter(Consumer<String> reader) {
    this.reader = reader;
  }

  @Override
  public void write(int next) {
    if (next == '\n') {
      reader.accept(line.toString(UTF_8).stripTrailing());
      line.reset();
    } else if (line.size() < MAX_BYTES) {
      line.write(next);
    }
  }

  /** Passes on a line that has no end. */
  @Override
  public void close() {
    if (line.size() > 0) {
      write('\n');
    }
  }
}
