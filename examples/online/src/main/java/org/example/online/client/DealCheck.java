package org.example.online.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.PlayedMove;
import games.domino.core.PlayerView;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Holds the server to the deal that it committed to when a round began. */
public final class DealCheck {
  private final Map<Integer, String> hashByRound = new HashMap<>();

  /** Takes every update of one seat, and throws if the server has changed a tile. */
  public void check(Map<String, String> deal, PlayerView view) throws IOException {
    int round = view.context().round();
    String first = hashByRound.computeIfAbsent(round, unused -> deal.getOrDefault("hash", ""));
    boolean honest = Objects.equals(first, deal.get("hash"));
    if (honest && view.isOver()) {
      String tiles = deal.getOrDefault("tiles", "");
      String revealed = deal.get("salt") + " " + tiles;
      honest =
          Hashing.sha256().hashString(revealed, UTF_8).toString().equals(first)
              && leadsTo(tiles, view);
    }
    if (!honest) {
      throw new IOException("round " + (round + 1) + " was not played with the promised deal");
    }
  }

  /** Whether the round's moves, played over a deal, give the draws and the hands that were seen. */
  private static boolean leadsTo(String tiles, PlayerView view) {
    try {
      GameState end =
          GameState.of(view.rules(), Deal.parse(tiles), view.context())
              .playAll(view.history().stream().map(PlayedMove::move).toList());
      return end.view(view.seat()).history().equals(view.history())
          && IntStream.range(0, view.rules().players())
              .allMatch(seat -> end.hand(seat).equals(view.revealedHands().get(seat)));
    } catch (IllegalArgumentException impossible) {
      return false;
    }
  }
}
