package games.domino.sim.bots;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Match;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProtocolTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "mexican-train",
        "chicken-foot",
        "jamaican",
        "draw:players=5",
        "draw:set=12",
        "draw:opening=lowest",
        "draw:blocked=blocker",
        "draw:award=one",
        "draw:rounds=2",
        "draw:capicua=1"
      })
  void underLaterRulesARequestHoldsTheWholeView(String spec) {
    PlayerView view = Match.start(Rules.parse(spec), 1).view();
    Map<String, Object> request = Protocol.request(0, view, Seeds.generator(1));
    assertThat(request).containsAllEntriesOf(view.toMap()).containsKeys("board", "start");
  }

  @Test
  void underTheFirstRulesItLacksTheLaterKeysAndStillGivesTheView() {
    for (Rules rules : Rules.presets().subList(0, 7)) {
      PlayerView view = Match.start(rules, 1).view();
      Map<String, Object> request = Protocol.request(0, view, Seeds.generator(1));
      assertThat(Protocol.toLine(request)).doesNotContain("board\"", "start", "counts");
      assertThat(PlayerView.fromMap(request)).isEqualTo(view);
    }
  }
}
