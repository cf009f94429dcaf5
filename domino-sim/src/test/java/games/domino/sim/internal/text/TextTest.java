package games.domino.sim.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  private static final String SOURCE = "class Ação {} // \uFFFD\r\n";

  @TempDir Path folder;

  @Test
  void aQuoteShowsWhatIsInvisibleByItsCode() {
    assertThat(Text.quote("\uFEFF6-6\u200D\t\0\u00A0\u202E L"))
        .isEqualTo("'<U+FEFF>6-6<U+200D><U+0009><U+0000><U+00A0><U+202E> L'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"João da Silva", "שרה", "علی\u200Cرضا", "👩\u200D💻"})
  void aQuoteLeavesARealNameAlone(String name) {
    assertThat(Text.quote(name)).isEqualTo("'" + name + "'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF"})
  void aFileIsUtf8WithOrWithoutAMark(String mark) throws IOException {
    assertThat(TextFiles.read(Files.writeString(folder.resolve("a"), mark + SOURCE)))
        .isEqualTo(SOURCE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "ISO-8859-1"})
  void anyOtherFileIsRefused(String encoding) throws IOException {
    Path file = Files.write(folder.resolve("a"), SOURCE.getBytes(Charset.forName(encoding)));
    assertThatIOException()
        .isThrownBy(() -> TextFiles.read(file))
        .withMessageContaining("save it as UTF-8");
  }
}
