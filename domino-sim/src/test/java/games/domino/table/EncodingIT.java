package games.domino.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingIT {
  @ParameterizedTest
  @ValueSource(strings = {"-Dno.terminal", "-Dstdout.encoding=KOI8-R", "-Dfile.encoding=US-ASCII"})
  void inputAndOutputAreUtf8WhateverTheJvmIsTold(String option) throws Exception {
    Process play = DominoJar.start(List.of(option), "play", "--seed", "0");
    try (OutputStream keys = play.getOutputStream()) {
      keys.write(("9\u20139\n" + "1\n".repeat(50)).getBytes(UTF_8));
    }
    assertThat(new String(play.getInputStream().readAllBytes(), UTF_8))
        .contains("9-9 cannot be played", "\nDominó!");
    assertThat(play.waitFor()).isZero();
  }
}
