package games.domino.sim.internal.run;

import games.domino.core.Match;
import games.domino.core.player.Player;
import games.domino.sim.internal.bot.Bot;
import games.domino.sim.internal.bot.BotSession;
import games.domino.sim.internal.bot.BuiltInBot;
import games.domino.sim.internal.game.PlayedGame;
import games.domino.sim.internal.schedule.Seating;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Turns deals into batches, for one thread at a time. */
final class Worker {
  private final RunPlan plan;
  private final ForfeitStreaks streaks;

  /** By seat, then by member. */
  private final BotSession[][] sessions;

  /** By member; null for one that is not built in. These keep no state, and need no session. */
  private final @Nullable Player[] builtIn;

  private int bytesPerDeal;
  private volatile boolean stopped;

  Worker(RunPlan plan, List<Bot.Entry> entries, ForfeitStreaks streaks) {
    this.plan = plan;
    this.streaks = streaks;
    sessions = new BotSession[plan.rules.players()][];
    Arrays.setAll(
        sessions,
        seat -> entries.stream().map(entry -> entry.newSession(seat)).toArray(BotSession[]::new));
    builtIn = new Player[entries.size()];
    for (int member = 0; member < builtIn.length; member++) {
      builtIn[member] = sessions[0][member] instanceof BuiltInBot bot ? bot.player() : null;
    }
  }

  /** Plays, counts and formats the games of some deals. After {@link #stop} it may play fewer. */
  Batch play(long firstDeal, int deals, Batch.Wants wants) {
    Batch batch = new Batch(plan, wants, deals * (bytesPerDeal + bytesPerDeal / 16));
    for (long deal = firstDeal; deal < firstDeal + deals && !stopped; deal++) {
      playDeal(deal, batch);
    }
    bytesPerDeal = batch.rows().size() / deals;
    return batch;
  }

  private void playDeal(long deal, Batch batch) {
    Match start = plan.start(deal);
    UnaryOperator<Match> nextRound = plan.nextRounds(deal);
    Seating[] seatings = plan.schedule.seatings(deal, plan.streams);
    for (int n = 0; n < seatings.length && !stopped; n++) {
      long game = deal * seatings.length + n;
      Seating seating = seatings[n];
      RandomGenerator[] streams = plan.streams.seats(game, sessions.length);
      Player[] players = builtIn(seating);
      PlayedGame played =
          players != null
              ? PlayedGame.playOut(start, nextRound, players, streams)
              : streaks
                  .unplayed(start, game, seating)
                  .orElseGet(() -> playInSessions(start, nextRound, game, seating, streams));
      batch.add(game, deal, seating, played);
    }
    batch.tally().endDeal();
  }

  /** Each seat's player, if all are built in; else null. */
  private Player @Nullable [] builtIn(Seating seating) {
    Player[] players = new Player[sessions.length];
    for (int seat = 0; seat < players.length; seat++) {
      Player player = builtIn[seating.members()[seat]];
      if (player == null) {
        return null;
      }
      players[seat] = player;
    }
    return players;
  }

  private PlayedGame playInSessions(
      Match start,
      UnaryOperator<Match> nextRound,
      long game,
      Seating seating,
      RandomGenerator[] streams) {
    BotSession[] seated = new BotSession[sessions.length];
    Arrays.setAll(seated, seat -> sessions[seat][seating.members()[seat]]);
    PlayedGame played = BotSession.play(seated, game, start, nextRound, streams);
    if (!played.card().isForfeit() || !plan.schedule.lineup.hasPartnerships()) {
      return played;
    }
    // The note tells the offender from its partner.
    int seat = played.match().turn();
    return PlayedGame.forfeited(
        played.match(), seat, played.card().cause() + " (seat " + seat + ")");
  }

  /** It lets go of its bots too, one of which may have filled the heap. It allocates nothing. */
  void stop() {
    stopped = true;
    for (BotSession[] atSeat : sessions) {
      Arrays.fill(atSeat, null);
    }
  }
}
