package games.domino.sim.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BotLogTest {
  private final List<String> messages = new ArrayList<>();
  private final BotLog log = new BotLog("bot", messages::add, null);

  @Test
  void linesThatAllFitNeedNoNotice() {
    hold(20);
    log.stopHolding();
    assertThat(messages).hasSize(20).startsWith("[bot] 1");
  }

  @Test
  void droppedLinesAreCountedOnce() {
    hold(30);
    log.stopHolding();
    log.close();
    assertThat(messages)
        .hasSize(21)
        .startsWith(
            "dropped 10 earlier lines of bot; --log-dir keeps all that it prints", "[bot] 11");
  }

  @Test
  void aFailureToStartCountsThemToo() {
    hold(21);
    assertThat(log.takeHeld()).startsWith("; its standard error, without 1 earlier line:\n2\n");
    log.close();
    assertThat(messages).isEmpty();
  }

  private void hold(int lines) {
    log.hold();
    for (int line = 1; line <= lines; line++) {
      log.print(String.valueOf(line));
    }
  }
}
