package games.domino.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.domino.sim.internal.text.Text;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import org.apache.commons.io.output.ProxyOutputStream;

/** The standard streams of one command. Output is UTF-8 in every locale. */
public final class Terminal {
  private static final int MAX_MESSAGE_LINE = 1000;
  private static final int MAX_MESSAGE = 4000;

  private final InputStream in;
  private final OutputStream results;
  private final PrintWriter out;
  private final PrintWriter err;

  public Terminal(InputStream in, OutputStream out, OutputStream err) {
    this.in = in;
    this.results = new Unforgiving(out);
    this.out =
        new PrintWriter(
            new BufferedWriter(new OutputStreamWriter(new ControlFilter(results), UTF_8)));
    this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
  }

  public InputStream in() {
    return in;
  }

  /**
   * For results. Buffered, free of control characters, and throws {@link UncheckedIOException} if
   * it cannot be written.
   */
  public PrintWriter out() {
    return out;
  }

  /** Standard output, unbuffered, for the bytes of a file. */
  public OutputStream bytesOut() {
    return results;
  }

  /** For progress and the command's own words. Text from outside goes through {@link #warn}. */
  public PrintWriter err() {
    return err;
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
