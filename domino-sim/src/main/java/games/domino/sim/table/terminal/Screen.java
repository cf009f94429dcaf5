package games.domino.sim.table.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes within 80 columns in the terminal's own encoding, and drops an accent that it lacks. */
public final class Screen {
  private final Charset charset = terminalCharset();
  private final PrintWriter out;

  /** Takes what opens standard output in a given encoding. */
  public Screen(Function<Charset, PrintWriter> output) {
    out = output.apply(charset);
  }

  /** ASCII means that no locale is set, and such a terminal is nearly always a UTF-8 one. */
  private static Charset terminalCharset() {
    return Stream.of("stdout.encoding", "sun.stdout.encoding", "native.encoding")
        .map(System::getProperty)
        .filter(Objects::nonNull)
        .findFirst()
        .filter(Charset::isSupported)
        .map(Charset::forName)
        .filter(charset -> !charset.equals(US_ASCII))
        .orElse(UTF_8);
  }

  void show(List<String> lines) {
    lines.forEach(this::show);
  }

  void show(String line) {
    Rows.wrap(line).forEach(row -> prompt(row + System.lineSeparator()));
  }

  void prompt(String text) {
    out.print(
        charset.newEncoder().canEncode(text)
            ? text
            : Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", ""));
    out.flush();
  }
}
