package games.domino.sim.table.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.sim.table.DominoJar;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingIT {
  @ParameterizedTest
  @CsvSource({
    "-Dno.terminal,                UTF-8,      Dominó!",
    "-Dstdout.encoding=ISO-8859-1, ISO-8859-1, Dominó!",
    "-Dstdout.encoding=KOI8-R,     KOI8-R,     Domino!"
  })
  void noAccentIsGarbled(String option, Charset shownAs, String shout) throws Exception {
    Process play = DominoJar.start(List.of(option), "play", "--seed", "0");
    try (OutputStream keys = play.getOutputStream()) {
      keys.write("1\n".repeat(50).getBytes(US_ASCII));
    }
    assertThat(new String(play.getInputStream().readAllBytes(), shownAs)).contains("\n" + shout);
    assertThat(play.waitFor()).isZero();
  }
}
