package games.domino.sim.runner;

import games.domino.core.Match;
import games.domino.core.player.Player;
import games.domino.sim.bots.Bot;
import games.domino.sim.bots.Chair;
import games.domino.sim.bots.ForfeitStreaks;
import games.domino.sim.results.GameEnding;
import games.domino.sim.results.Seating;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The seats at which one thread plays its games. Each has a chair for every member. */
final class Seats {
  private final Plan plan;
  private final Streams streams;

  /** By seat, then by member. */
  private final Chair[][] chairs;

  /** By member; null for an outside bot. These keep no state, and need no chair. */
  private final @Nullable Player[] builtIn;

  Seats(Plan plan, Streams streams, List<Bot.Entry> entries) {
    this.plan = plan;
    this.streams = streams;
    chairs = new Chair[plan.rules().players()][];
    Arrays.setAll(
        chairs, seat -> entries.stream().map(entry -> entry.newChair(seat)).toArray(Chair[]::new));
    builtIn = new Player[entries.size()];
    for (int member = 0; member < builtIn.length; member++) {
      Chair chair = chairs[0][member];
      builtIn[member] = chair.isBuiltIn() ? chair.startGame(0, 0) : null;
    }
  }

  /** Each seat's player, if all are built in; else null. */
  Player @Nullable [] builtIn(Seating seating) {
    Player[] players = new Player[chairs.length];
    for (int seat = 0; seat < players.length; seat++) {
      Player player = builtIn[seating.members()[seat]];
      if (player == null) {
        return null;
      }
      players[seat] = player;
    }
    return players;
  }

  /** Plays a game in which each seat's chair watches over its player. */
  PlayedGame play(
      Match start,
      UnaryOperator<Match> nextRound,
      long game,
      long stream,
      Seating seating,
      ForfeitStreaks streaks) {
    Chair[] taken = new Chair[chairs.length];
    Player[] players = new Player[chairs.length];
    for (int seat = 0; seat < players.length; seat++) {
      taken[seat] =
          streaks.hasGivenUp(seating.entrants()[plan.rules().sideOf(seat)], game)
              ? (unasked, seed) -> streaks.standIn()
              : chairs[seat][seating.members()[seat]];
      players[seat] = taken[seat].startGame(game, streams.seatSeed(stream, seat));
    }
    RandomGenerator[] randoms = streams.seats(stream, players.length);
    PlayedGame played = PlayedGame.play(start, nextRound, players, randoms);
    boolean forfeited = played.card().ending() == GameEnding.FORFEIT;
    if (forfeited) {
      taken[played.match().turn()].afterForfeit();
    }
    for (int seat = 0; seat < taken.length; seat++) {
      taken[seat].endGame(played.card(), plan.rules().sideOf(seat));
    }
    return forfeited && plan.shape().rotated() ? played.namingSeat() : played;
  }

  void forEachChair(Consumer<Chair> action) {
    Arrays.stream(chairs).flatMap(Arrays::stream).forEach(action);
  }
}
