package org.example.online.server;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.player.Players;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One match and who sits at it. A bot plays every seat that has nobody connected. */
public final class Room {
  /** A person's connection. Sending must not block, or one slow reader would stop the game. */
  interface Guest {
    void send(Map<String, Object> message);
  }

  private final SecureRandom random = new SecureRandom();
  private final Map<String, Integer> seatByToken = new HashMap<>();
  private final Map<Guest, Integer> seatByGuest = new HashMap<>();
  private final int people;
  private final Executor clock;
  private Match match;
  private SealedDeal sealed;

  /** Counts the changes to the match, so that a late move or alarm cannot fall on a later turn. */
  private int step;

  /** Starts once so many people have joined. The clock runs a task when a turn's time is up. */
  public Room(Rules rules, int people, Executor clock) {
    checkArgument(people >= 1 && people <= rules.players(), "1 to %s can play", rules.players());
    this.people = people;
    this.clock = clock;
    // No seed, so there is nothing for a client to guess.
    match = Match.start(rules);
    sealed = new SealedDeal(match.round().deal());
  }

  /** Gives a guest the next free seat, or the one that its token stands for. */
  synchronized void join(Guest guest, @Nullable String token) {
    checkState(!seatByGuest.containsKey(guest), "you have a seat already");
    if (token == null) {
      checkState(!hasStarted(), "the table is full");
      token = UUID.randomUUID().toString();
      seatByToken.put(token, seatByToken.size());
    }
    Integer seat = seatByToken.get(token);
    if (seat == null) {
      throw new IllegalArgumentException("no seat has this token");
    }
    // A phone often comes back before its old connection is known to be dead.
    seatByGuest.values().remove(seat);
    seatByGuest.put(guest, seat);
    guest.send(Map.of("seat", seat, "token", token));
    proceed();
  }

  synchronized void leave(Guest guest) {
    if (seatByGuest.remove(guest) != null) {
      proceed();
    }
  }

  synchronized void play(Guest guest, int answeredStep, Move move) {
    int seat = seatOf(guest);
    checkState(answeredStep == step, "too late: the game has moved on");
    change(match.play(seat, move));
    proceed();
  }

  synchronized void resign(Guest guest) {
    change(match.resign(seatOf(guest)));
    proceed();
  }

  private synchronized void timeUp(int timedStep) {
    if (timedStep == step) {
      change(botMove());
      proceed();
    }
  }

  /** Deals and plays for the bots until a person must move. With nobody to watch, it waits. */
  private void proceed() {
    if (!hasStarted() || seatByGuest.isEmpty()) {
      return;
    }
    while (!match.isOver() && (match.round().isOver() || isBot(match.turn()))) {
      sendViews();
      if (match.round().isOver()) {
        change(match.nextRound());
        sealed = new SealedDeal(match.round().deal());
      } else {
        change(botMove());
      }
    }
    if (!match.isOver()) {
      // A step's first alarm stays set, so reconnecting gains no time.
      int timedStep = step;
      clock.execute(() -> timeUp(timedStep));
    }
    sendViews();
  }

  private void sendViews() {
    List<Integer> bots =
        IntStream.range(0, match.rules().players()).filter(this::isBot).boxed().toList();
    Map<String, String> deal = sealed.toMap(match.round().isOver());
    seatByGuest.forEach(
        (guest, seat) -> {
          Map<String, Object> view = match.view(seat).toMap();
          guest.send(Map.of("step", step, "bots", bots, "deal", deal, "view", view));
        });
  }

  private Match botMove() {
    return match.play(Players.tracker().choose(match.view(), random));
  }

  private void change(Match next) {
    match = next;
    step++;
  }

  private int seatOf(Guest guest) {
    Integer seat = seatByGuest.get(guest);
    if (seat == null) {
      throw new IllegalStateException("this connection has no seat");
    }
    checkState(hasStarted(), "the game has not started");
    return seat;
  }

  private boolean hasStarted() {
    return seatByToken.size() == people;
  }

  private boolean isBot(int seat) {
    return !seatByGuest.containsValue(seat);
  }
}
