package games.domino.sim.internal.bot.process;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import games.domino.core.Match;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProtocolTest {
  @Test
  void aRequestHoldsTheWholeView() {
    for (Rules rules : Rules.presets()) {
      PlayerView view = Match.start(rules, 1).view();
      Map<String, Object> request = Protocol.request(0, view, Seeds.generator(1));
      assertThat(request).containsAllEntriesOf(view.toMap()).containsKeys("board", "start");
      assertThat(PlayerView.fromMap(new Gson().fromJson(Protocol.toLine(request), Map.class)))
          .isEqualTo(view);
    }
  }

  @Test
  void aSeedIsTheDocumentedHashOfTheStreamsNextNumber() throws Exception {
    byte[] number =
        ByteBuffer.allocate(8)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putLong(Seeds.generator(1).nextLong())
            .array();
    byte[] hash = MessageDigest.getInstance("SHA-256").digest(number);
    assertThat(Protocol.nextSeed(Seeds.generator(1)))
        .isEqualTo(ByteBuffer.wrap(hash).order(ByteOrder.LITTLE_ENDIAN).getInt() >>> 1);
  }
}
