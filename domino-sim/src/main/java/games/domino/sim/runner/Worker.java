package games.domino.sim.runner;

import games.domino.core.Match;
import games.domino.core.player.Player;
import games.domino.sim.bots.Bot;
import games.domino.sim.bots.Chair;
import games.domino.sim.bots.ForfeitStreaks;
import games.domino.sim.results.Bytes;
import games.domino.sim.results.Recording;
import games.domino.sim.results.RowWriter;
import games.domino.sim.results.Seating;
import games.domino.sim.stats.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Turns deals into batches, for one thread at a time. */
final class Worker {
  private final Plan plan;
  private final Streams streams;
  private final DealSource dealSource;
  private final Seats seats;
  private final RowWriter writer;
  private int bytesPerDeal;
  private volatile boolean stopped;

  Worker(Plan plan, List<Bot.Entry> entries) {
    this.plan = plan;
    streams = new Streams(plan.seed());
    dealSource = new DealSource(plan, streams);
    seats = new Seats(plan, streams, entries);
    writer = plan.newWriter();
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
      Player[] builtIn = seats.builtIn(seating);
      PlayedGame played =
          builtIn == null
              ? seats.play(start, nextRound, game, stream, seating, streaks)
              : PlayedGame.playOut(
                  start, nextRound, builtIn, streams.seats(stream, builtIn.length));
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

  void stop() {
    stopped = true;
  }

  void forEachChair(Consumer<Chair> action) {
    seats.forEachChair(action);
  }
}
