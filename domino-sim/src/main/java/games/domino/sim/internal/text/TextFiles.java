package games.domino.sim.internal.text;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.CodingErrorAction.REPLACE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.io.CharStreams;
import com.google.common.io.Closer;
import com.google.common.io.MoreFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads UTF-8, with or without a byte order mark, and refuses any other bytes. */
public final class TextFiles {
  /** It is never opened by this name, which fails if it is a socket. */
  public static final Path STANDARD_INPUT = Path.of("/dev/stdin");

  static final CharMatcher BYTE_ORDER_MARK = CharMatcher.is('\uFEFF');

  /**
   * Stands for bytes that are not UTF-8. No text has it, and UTF-16 and workbooks are full of it.
   */
  static final char NOT_TEXT = '\0';

  static final String NOT_UTF_8 =
      "it is not UTF-8 text; save it as UTF-8 (a workbook as CSV UTF-8)";

  private TextFiles() {}

  /** The whole text of a file. {@link Text#reason} words a failure. */
  public static String read(Path file) throws IOException {
    try (Reader text = decode(open(file))) {
      return checked(CharStreams.toString(text));
    }
  }

  /** The file itself, or a copy of what comes down a pipe, which lasts until the closer closes. */
  public static Path rereadable(Path file, Closer closer) throws IOException {
    if (!file.equals(STANDARD_INPUT)
        && (Files.isRegularFile(file) || Files.isDirectory(file) || !Files.exists(file))) {
      return file;
    }
    Path copy = Files.createTempFile("domino-", ".csv");
    closer.register(() -> Files.delete(copy));
    MoreFiles.asByteSink(copy).writeFrom(closer.register(open(file)));
    return copy;
  }

  static InputStream open(Path file) throws IOException {
    checkArgument(!file.toString().isEmpty(), "cannot read a file whose name is empty");
    return file.equals(STANDARD_INPUT) ? System.in : Files.newInputStream(file);
  }

  /** Only marks bad bytes. To fail here would be to fail many lines too early. */
  static BufferedReader decode(InputStream bytes) {
    CharsetDecoder utf8 = UTF_8.newDecoder().onMalformedInput(REPLACE).replaceWith("" + NOT_TEXT);
    return new BufferedReader(new InputStreamReader(bytes, utf8));
  }

  /** Decoded text, without a byte order mark. */
  static String checked(String text) throws IOException {
    if (text.indexOf(NOT_TEXT) >= 0) {
      throw new IOException(NOT_UTF_8);
    }
    return BYTE_ORDER_MARK.trimLeadingFrom(text);
  }
}
