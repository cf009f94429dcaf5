package games.domino.sim.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.regex.Pattern;

/** How a line's bytes stand for text. Files that were joined need not agree on it. */
enum Encoding {
  /** UTF-8, with any byte that is not valid there read as Windows-1252. */
  EIGHT_BIT,
  LITTLE_ENDIAN,
  BIG_ENDIAN;

  /** How many of a line's first bytes tell its encoding. */
  static final int SNIFFED = 32;

  private static final Pattern EIGHT_BIT_START =
      Pattern.compile("(?s)\357\273\277.*|(?=.*[,;\t])[\t\r\n -~]{" + SNIFFED + "}");

  /** The encoding of a file that starts with these bytes. */
  static Encoding ofFile(byte[] bytes, int from, int to) throws IOException {
    String start = sniff(bytes, from, to);
    if (start.startsWith("PK\3\4")
        || start.startsWith("\37\213")
        || start.startsWith("\320\317\21")) {
      throw new IOException("it is a workbook or an archive; expected CSV text");
    }
    if (start.startsWith("\0\0") || start.startsWith("\0\0", 2)) {
      throw new IOException("it is not text in UTF-8, UTF-16 or Windows-1252");
    }
    return EIGHT_BIT.ofNextLine(bytes, from, to);
  }

  /** The encoding of a line that starts with these bytes, and follows one in this encoding. */
  Encoding ofNextLine(byte[] bytes, int from, int to) {
    if (to - from < 2) {
      return this;
    }
    int mark = BIG_ENDIAN.unitAt(bytes, from);
    if (mark == 0xFFFE || mark == 0xFEFF) {
      return mark == 0xFFFE ? LITTLE_ENDIAN : BIG_ENDIAN;
    }
    if (this != EIGHT_BIT) {
      return EIGHT_BIT_START.matcher(sniff(bytes, from, to)).matches() ? EIGHT_BIT : this;
    }
    if ((bytes[from] == 0) == (bytes[from + 1] == 0)) {
      return this;
    }
    return bytes[from] == 0 ? BIG_ENDIAN : LITTLE_ENDIAN;
  }

  private static String sniff(byte[] bytes, int from, int to) {
    return new String(bytes, from, Math.min(to - from, SNIFFED), ISO_8859_1);
  }

  /** The bytes in a code unit. */
  int width() {
    return this == EIGHT_BIT ? 1 : 2;
  }

  /** Where the first line end is, or else where the whole code units stop. */
  int lineEnd(byte[] bytes, int from, int to) {
    int width = width();
    int at = from;
    for (; at + width <= to; at += width) {
      int unit = unitAt(bytes, at);
      if (unit == '\n' || unit == '\r') {
        break;
      }
    }
    return at;
  }

  int unitAt(byte[] bytes, int at) {
    int first = bytes[at] & 0xFF;
    if (this == EIGHT_BIT) {
      return first;
    }
    int second = bytes[at + 1] & 0xFF;
    return this == BIG_ENDIAN ? (first << 8) | second : (second << 8) | first;
  }

  String decode(byte[] bytes, int from, int length) {
    if (this != EIGHT_BIT) {
      return new String(bytes, from, length, this == BIG_ENDIAN ? UTF_16BE : UTF_16LE);
    }
    String text = new String(bytes, from, length, UTF_8);
    return text.indexOf('\uFFFD') < 0 ? text : decodeMixed(ByteBuffer.wrap(bytes, from, length));
  }

  private static String decodeMixed(ByteBuffer bytes) {
    CharsetDecoder utf8 = UTF_8.newDecoder();
    CharBuffer chars = CharBuffer.allocate(bytes.remaining());
    while (utf8.reset().decode(bytes, chars, true).isError()) {
      chars.put(new String(new byte[] {bytes.get()}, Charset.forName("windows-1252")));
    }
    return chars.flip().toString();
  }
}
