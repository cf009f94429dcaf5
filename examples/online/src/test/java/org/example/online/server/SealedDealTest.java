package org.example.online.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Players;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.example.online.client.DealCheck;
import org.junit.jupiter.api.Test;

class SealedDealTest {
  private final GameState start = GameState.deal(Rules.draw(), 1);
  private final GameState end = start.playOut(Players.heaviestTile(), Seeds.generator(1));
  private final SealedDeal played = new SealedDeal(start.deal());
  private final SealedDeal other = new SealedDeal(Deal.shuffle(Rules.draw(), 2));

  @Test
  void onlyASaltedHashIsSentUntilTheEnd() throws IOException {
    assertThat(played.toMap(false))
        .containsOnlyKeys("hash")
        .isNotEqualTo(new SealedDeal(start.deal()).toMap(false));
    check(played, played.toMap(true));
  }

  @Test
  void theClientCatchesEveryWayToSwapTheDeal() {
    Map<String, String> otherHash = new HashMap<>(played.toMap(true));
    otherHash.putAll(other.toMap(false));

    for (Map<String, String> revealed :
        List.of(played.toMap(true), other.toMap(true), otherHash, other.toMap(false))) {
      assertThatThrownBy(() -> check(other, revealed)).hasMessageContaining("promised deal");
    }
  }

  private void check(SealedDeal promised, Map<String, String> revealed) throws IOException {
    DealCheck client = new DealCheck();
    client.check(promised.toMap(false), start.view(0));
    client.check(revealed, end.view(0));
  }
}
