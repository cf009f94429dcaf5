package org.example.game;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Tile;
import games.domino.core.player.Player;
import java.util.Collections;
import java.util.Comparator;
import java.util.random.RandomGenerator;

/** An easy opponent: it keeps its heavy tiles to the last. */
public record LightestPlayer() implements Player {
  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    return Collections.min(
        view.legalMoves(), Comparator.comparingInt(move -> move.tile().map(Tile::pips).orElse(0)));
  }
}
