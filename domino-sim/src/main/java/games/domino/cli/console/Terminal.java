package games.domino.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.domino.sim.internal.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import org.apache.commons.io.output.ProxyOutputStream;

/**
 * The standard streams of one command. Output is UTF-8 in every locale.
 *
 * @param bytesOut standard output, unbuffered, for the bytes of a file
 * @param out for results. Buffered, free of control characters, and throws {@link
 *     UncheckedIOException} if it cannot be written.
 * @param err for progress and the command's own words. Text from outside goes through {@link
 *     #warn}.
 */
public record Terminal(InputStream in, OutputStream bytesOut, PrintWriter out, PrintWriter err) {
  private static final int MAX_MESSAGE_LINE = 1000;
  private static final int MAX_MESSAGE = 4000;

  public Terminal(InputStream in, OutputStream out, OutputStream err) {
    this(
        in,
        new Unforgiving(out),
        new PrintWriter(new ControlFilter(new Unforgiving(out)), false, UTF_8),
        new PrintWriter(err, true, UTF_8));
  }

  /**
   * Shows a message of bounded length, with a code for whatever a terminal would act on or hide.
   */
  public void warn(String message) {
    String lines =
        Flags.addTo(message)
            .lines()
            .map(line -> Text.shorten(Text.visible(line.replace('\t', ' ')), MAX_MESSAGE_LINE))
            .collect(Collectors.joining(System.lineSeparator()));
    err.println("domino: " + Text.shorten(lines, MAX_MESSAGE));
  }

  /** Throws past {@link PrintWriter}, which would swallow the failure and let a command run on. */
  private static final class Unforgiving extends ProxyOutputStream {
    Unforgiving(OutputStream out) {
      super(out);
    }

    @Override
    protected void handleIOException(IOException e) {
      throw new UncheckedIOException("cannot write to standard output: " + e.getMessage(), e);
    }
  }
}
