package games.domino.sim.runner;

import games.domino.core.Match;
import games.domino.core.player.Player;
import games.domino.sim.bots.Bot;
import games.domino.sim.bots.Chair;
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
  private final Player[] players;
  private int bytesPerDeal;
  private volatile boolean stopped;

  Worker(Plan plan, List<Bot.Entry> entries) {
    this.plan = plan;
    streams = new Streams(plan.seed());
    dealSource = new DealSource(plan, streams);
    writer = plan.newWriter();
    players = new Player[plan.rules().players()];
    chairs = new Chair[players.length][];
    Arrays.setAll(chairs, seat -> entries.stream().map(Bot.Entry::newChair).toArray(Chair[]::new));
  }

  /** Plays, counts and formats the games of some deals. After {@link #stop} it may play fewer. */
  Batch play(long firstDeal, int deals, Batch.Wants wants) {
    Tally tally = new Tally(plan.rules(), plan.names().size());
    Bytes rows = new Bytes(deals * (bytesPerDeal + bytesPerDeal / 16));
    List<PlayedGame> games = new ArrayList<>();
    for (long deal = firstDeal; deal < firstDeal + deals && !stopped; deal++) {
      playDeal(deal, wants, tally, rows, games);
    }
    bytesPerDeal = rows.size() / deals;
    return new Batch(tally, rows, games, System.nanoTime());
  }

  private void playDeal(
      long deal, Batch.Wants wants, Tally tally, Bytes rows, List<PlayedGame> games) {
    Match start = dealSource.start(deal);
    UnaryOperator<Match> nextRound = dealSource.nextRounds(deal);
    int gamesPerDeal = plan.schedule().gamesPerDeal();
    for (int n = 0; n < gamesPerDeal && !stopped; n++) {
      long game = deal * gamesPerDeal + n;
      long stream = plan.schedule().stream(deal, n);
      Seating seating = plan.schedule().seating(deal, n);
      PlayedGame played = playGame(start, nextRound, game, stream, seating.members());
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

  private PlayedGame playGame(
      Match start, UnaryOperator<Match> nextRound, long game, long stream, int[] members) {
    boolean allBuiltIn = true;
    for (int seat = 0; seat < players.length; seat++) {
      Chair chair = chairs[seat][members[seat]];
      players[seat] = chair.startGame(game);
      allBuiltIn &= chair.isBuiltIn();
    }
    RandomGenerator[] randoms = streams.seats(stream, players.length);
    if (allBuiltIn) {
      return PlayedGame.playOut(start, nextRound, players, randoms);
    }
    PlayedGame played = PlayedGame.play(start, nextRound, players, randoms);
    if (played.card().ending() != GameEnding.FORFEIT) {
      return played;
    }
    int offender = played.match().turn();
    chairs[offender][members[offender]].afterForfeit();
    return plan.shape().rotated() ? played.namingSeat() : played;
  }

  void stop() {
    stopped = true;
  }

  void forEachChair(Consumer<Chair> action) {
    Arrays.stream(chairs).flatMap(Arrays::stream).forEach(action);
  }
}
