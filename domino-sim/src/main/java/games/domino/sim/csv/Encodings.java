package games.domino.sim.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;

/** Tells a file's encoding from its first bytes. */
final class Encodings {
  private static final int SNIFFED = 4;

  private Encodings() {}

  /** The file's text. A byte order mark stays in it, for the header search to pass over. */
  static Reader decode(InputStream bytes) throws IOException {
    PushbackInputStream in = new PushbackInputStream(bytes, SNIFFED);
    byte[] first = in.readNBytes(SNIFFED);
    in.unread(first);
    String start = new String(first, ISO_8859_1);
    if (start.startsWith("PK\3\4")
        || start.startsWith("\37\213")
        || start.startsWith("\320\317\21")) {
      throw new IOException("it is a workbook or an archive; expected CSV text");
    }
    if (start.matches("(?s)\0\0.*|..\0\0")) {
      throw new IOException("it is not text in UTF-8, UTF-16 or Windows-1252");
    }
    if (start.matches("(?s)(\377\376|.\0).*")) {
      return new InputStreamReader(in, UTF_16LE);
    }
    if (start.matches("(?s)(\376\377|\0).*")) {
      return new InputStreamReader(in, UTF_16BE);
    }
    return new Utf8OrWindowsReader(in);
  }
}
