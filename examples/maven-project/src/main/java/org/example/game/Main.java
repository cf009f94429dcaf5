package org.example.game;

import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.util.Random;
import java.util.random.RandomGenerator;

/** Plays one round, saves it and restores it. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    GameState state = GameState.deal(Rules.draw());
    Player mine = new LightestPlayer();
    Player heaviest = Players.named("heaviest");
    RandomGenerator random = new Random();
    while (!state.isOver()) {
      Player player = state.turn() == 0 ? mine : heaviest;
      state = state.play(player.choose(state.view(), random));
    }
    System.out.println(state.outcome().orElseThrow());
    System.out.println("restored: " + GameState.parse(state.toString()).equals(state));
  }
}
