package games.domino.sim.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;

/** The standard streams of one command. Output is UTF-8 in every locale. */
final class Terminal {
  private final InputStream in;
  private final OutputStream results;
  private final PrintWriter out;
  private final PrintWriter err;

  Terminal(InputStream in, OutputStream out, OutputStream err) {
    this.in = in;
    this.results = new Unforgiving(out);
    this.out = outIn(UTF_8);
    this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
  }

  InputStream in() {
    return in;
  }

  /** For results. Buffered, and throws {@link OutputException} if it cannot be written. */
  PrintWriter out() {
    return out;
  }

  /** Standard output in another encoding. The caller flushes it. */
  PrintWriter outIn(Charset charset) {
    return new PrintWriter(new BufferedWriter(new OutputStreamWriter(results, charset)));
  }

  /** For progress, warnings and errors. */
  PrintWriter err() {
    return err;
  }

  void warn(String message) {
    err.println("domino: " + message);
  }

  /** Standard output is full or closed. */
  static final class OutputException extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    OutputException(IOException cause) {
      super("cannot write to standard output: " + cause.getMessage(), cause);
    }
  }

  /** Throws past {@link PrintWriter}, which would swallow the failure and let a command run on. */
  private static final class Unforgiving extends FilterOutputStream {
    Unforgiving(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      try {
        out.write(bytes, offset, length);
      } catch (IOException e) {
        throw new OutputException(e);
      }
    }
  }
}
