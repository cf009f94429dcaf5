package games.domino.sim.runner;

import games.domino.core.Match;
import games.domino.core.player.Player;
import games.domino.sim.bots.Bot;
import games.domino.sim.bots.Chair;
import games.domino.sim.bots.ForfeitStreaks;
import games.domino.sim.results.Bytes;
import games.domino.sim.results.GameEnding;
import games.domino.sim.results.Recording;
import games.domino.sim.results.RowWriter;
import games.domino.sim.results.Seating;
import games.domino.sim.stats.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/** Where one thread plays. It has a chair for every member at every seat. */
final class Worker {
  private final Plan plan;
  private final Streams streams;
  private final DealSource dealSource;
  private final RowWriter writer;
  private final Chair[][] chairs;

  /** Of the game under way, by seat. */
  private final Chair[] taken;

  private final Player[] players;
  private int bytesPerDeal;
  private volatile boolean stopped;

  Worker(Plan plan, List<Bot.Entry> entries) {
    this.plan = plan;
    streams = new Streams(plan.seed());
    dealSource = new DealSource(plan, streams);
    writer = plan.newWriter();
    players = new Player[plan.rules().players()];
    taken = new Chair[players.length];
    chairs = new Chair[players.length][];
    Arrays.setAll(
        chairs, seat -> entries.stream().map(entry -> entry.newChair(seat)).toArray(Chair[]::new));
  }

  /** Plays, counts and formats the games of some deals. After {@link #stop} it may play fewer. */
  Batch play(long firstDeal, int deals, Batch.Wants wants, ForfeitStreaks streaks) {
    Tally tally = new Tally(plan.rules(), plan.names().size());
    Bytes rows = new Bytes(deals * (bytesPerDeal + bytesPerDeal / 16));
    List<PlayedGame> games = new ArrayList<>();
    for (long deal = firstDeal; deal < firstDeal + deals && !stopped; deal++) {
      playDeal(deal, wants, streaks, tally, rows, games);
    }
    bytesPerDeal = rows.size() / deals;
    return new Batch(tally, rows, games, streaks, System.nanoTime());
  }

  private void playDeal(
      long deal,
      Batch.Wants wants,
      ForfeitStreaks streaks,
      Tally tally,
      Bytes rows,
      List<PlayedGame> games) {
    Match start = dealSource.start(deal);
    UnaryOperator<Match> nextRound = dealSource.nextRounds(deal);
    int gamesPerDeal = plan.schedule().gamesPerDeal();
    for (int n = 0; n < gamesPerDeal && !stopped; n++) {
      long game = deal * gamesPerDeal + n;
      long stream = plan.schedule().stream(deal, n);
      Seating seating = plan.schedule().seating(deal, n);
      RandomGenerator[] randoms = streams.seats(stream, players.length);
      PlayedGame played =
          takeSeats(game, seating, streaks)
              ? PlayedGame.playOut(start, nextRound, players, randoms)
              : leaveSeats(PlayedGame.play(start, nextRound, players, randoms));
      streaks.count(game, seating.entrants(), played.card());
      tally.addGame(seating.entrants(), played.card());
      if (wants.rows()) {
        Recording recording = plan.shape().recorded() ? Recording.of(played.match()) : null;
        writer.append(rows, game, deal, stream, seating, played.card(), recording);
      }
      if (wants.games()) {
        games.add(played);
      }
    }
    tally.endDeal();
  }

  /** Returns whether all who play are built in. */
  private boolean takeSeats(long game, Seating seating, ForfeitStreaks streaks) {
    boolean allBuiltIn = true;
    for (int seat = 0; seat < players.length; seat++) {
      Chair chair =
          streaks.hasGivenUp(seating.entrants()[plan.rules().sideOf(seat)], game)
              ? unasked -> streaks.standIn()
              : chairs[seat][seating.members()[seat]];
      taken[seat] = chair;
      players[seat] = chair.startGame(game);
      allBuiltIn &= chair.isBuiltIn();
    }
    return allBuiltIn;
  }

  /** Tells the chairs how their game went, and returns it as its row should tell it. */
  private PlayedGame leaveSeats(PlayedGame played) {
    boolean forfeited = played.card().ending() == GameEnding.FORFEIT;
    if (forfeited) {
      taken[played.match().turn()].afterForfeit();
    }
    for (int seat = 0; seat < taken.length; seat++) {
      taken[seat].endGame(played.card(), plan.rules().sideOf(seat));
    }
    return forfeited && plan.shape().rotated() ? played.namingSeat() : played;
  }

  void stop() {
    stopped = true;
  }

  void forEachChair(Consumer<Chair> action) {
    Arrays.stream(chairs).flatMap(Arrays::stream).forEach(action);
  }
}
