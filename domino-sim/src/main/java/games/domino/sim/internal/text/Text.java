package games.domino.sim.internal.text;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.text.Bidi;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Makes outside text safe to show, and comparable. */
public final class Text {
  private static final String LAYOUT = "\t" + System.lineSeparator();

  private static final String LEFT_TO_RIGHT_MARK = "\u200E";

  /** Controls, line separators, and the embeddings, overrides and isolates that reverse a line. */
  private static final CharMatcher ACTED_ON =
      CharMatcher.javaIsoControl()
          .or(CharMatcher.inRange('\u2028', '\u202E'))
          .or(CharMatcher.inRange('\u2066', '\u2069'));

  /** But not a joiner within an emoji or a Persian word, whose effect can be seen. */
  private static final Pattern INVISIBLE =
      Pattern.compile("(?!(?<=\\P{ASCII})[\\u200C\\u200D]\\P{ASCII})[\\p{Cc}\\p{Cf}\\p{Z}&&[^ ]]");

  private Text() {}

  /** The text on one line, with nothing that a terminal would act on. */
  public static String oneLine(String text) {
    return ACTED_ON.replaceFrom(text, ' ');
  }

  /** As {@link #oneLine}, but keeps tabs and line ends. */
  public static String harmless(String text) {
    return ACTED_ON.and(CharMatcher.noneOf(LAYOUT)).replaceFrom(text, ' ');
  }

  /** Ends right-to-left text with a mark, so that it does not reorder the figures after it. */
  public static String isolated(String text) {
    boolean rightToLeft = Bidi.requiresBidi(text.toCharArray(), 0, text.length());
    return rightToLeft ? text + LEFT_TO_RIGHT_MARK : text;
  }

  /** The text on one line, with a code such as {@code <U+FEFF>} for each invisible character. */
  public static String visible(String text) {
    return INVISIBLE
        .matcher(text)
        .replaceAll(found -> String.format(Locale.ROOT, "<U+%04X>", found.group().codePointAt(0)));
  }

  /** The text on one line of at most this length. A long one loses its middle. */
  public static String line(String text, int maxLength) {
    return oneLine(shorten(text, maxLength));
  }

  /** Keeps both ends, since a message names its subject first and the cause last. */
  public static String shorten(String text, int maxLength) {
    if (text.length() <= maxLength) {
      return text;
    }
    int kept = (maxLength - "...".length()) / 2;
    return text.substring(0, kept) + "..." + text.substring(text.length() - kept);
  }

  /** The text in quotes, {@link #visible} and cut short. */
  public static String quote(String text) {
    return "'" + visible(Ascii.truncate(text, 80, "...")) + "'";
  }

  /** One spelling for texts that differ only in letter case or in how accents are encoded. */
  public static String fold(String text) {
    return CharMatcher.ascii().matchesAllOf(text)
        ? Ascii.toLowerCase(text)
        : Normalizer.normalize(text, Normalizer.Form.NFKC)
            .toUpperCase(Locale.ROOT)
            .toLowerCase(Locale.ROOT);
  }

  /** Why a file operation failed, without the path that the JDK's messages repeat. */
  public static String reason(IOException failure) {
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof NoSuchFileException) {
      return "No such file or directory";
    }
    if (failure instanceof AccessDeniedException) {
      return "Permission denied";
    }
    if (failure instanceof FileSystemException named && named.getReason() != null) {
      return named.getReason();
    }
    return failure instanceof FileNotFoundException && message.endsWith(")")
        ? message.substring(message.lastIndexOf('(') + 1, message.length() - 1)
        : message;
  }
}
