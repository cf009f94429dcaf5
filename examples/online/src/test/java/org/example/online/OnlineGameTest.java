package org.example.online;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.domino.core.MatchEnding;
import games.domino.core.MatchOutcome;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.player.Players;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import org.example.online.client.Client;
import org.example.online.client.Client.Update;
import org.example.online.server.Room;
import org.example.online.server.Server;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Two people over real sockets. The tests ring the clock themselves, and hold for any deal. */
@ParameterizedClass
@ValueSource(strings = {"draw", "all-fives", "partnership", "chicken-foot", "mexican-train"})
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OnlineGameTest {
  @Parameter String rules;

  private final List<Runnable> alarms = new CopyOnWriteArrayList<>();
  private final List<Closeable> opened = new ArrayList<>();
  private final Client[] people = new Client[2];
  private final String[] tokens = new String[2];
  private final Update[] seen = new Update[2];
  private int port;

  @BeforeEach
  void seatTwoPeople() throws IOException {
    ServerSocket door = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    opened.add(door);
    port = door.getLocalPort();
    Room room = new Room(Rules.parse(rules), 2, alarms::add);
    new Thread(
            new FutureTask<>(
                () -> {
                  Server.serve(door, room);
                  return null;
                }))
        .start();
    for (int seat = 0; seat < 2; seat++) {
      people[seat] = connect();
      tokens[seat] = people[seat].join(null);
    }
    catchUp(0, 1);
  }

  @AfterEach
  void closeAll() throws IOException {
    for (Closeable each : opened) {
      each.close();
    }
  }

  @Test
  void hintsFromTheClientsPlayAWholeMatch() throws IOException {
    while (seen[0].view().matchOutcome().isEmpty()) {
      playHint(0, 1);
    }
    assertThat(seen[0].view().matchOutcome().get().ending()).isNotEqualTo(MatchEnding.RESIGNED);
    assertThat(seen[0].view().spectatorView()).isEqualTo(seen[1].view().spectatorView());
  }

  @Test
  void eachRoomHasItsOwnDealAndTokens() throws IOException {
    var hands = List.of(seen[0].view().hand(), seen[1].view().hand());
    String token = tokens[0];
    seatTwoPeople();
    assertThat(List.of(seen[0].view().hand(), seen[1].view().hand())).isNotEqualTo(hands);
    assertThat(tokens).doesNotHaveDuplicates().doesNotContain(token);
  }

  @Test
  void theWireRefusesNonsenseAndShowsNoHiddenTile() throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      var in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      var out = new PrintWriter(socket.getOutputStream(), true, UTF_8);
      for (String bad :
          List.of("", "{", "[]", "{}", "{\"type\":\"move\"}", "{\"type\":\"resign\"}")) {
        out.println(bad);
        assertThat(in.readLine()).startsWith("{\"error\":");
      }
      out.println("{\"type\":\"join\",\"token\":\"" + tokens[0] + "\"}");
      assertThat(in.readLine()).contains("\"seat\":0");
      String text = in.readLine();
      assertThat(seen[0].view().hand()).allMatch(tile -> text.contains("\"" + tile + "\""));
      assertThat(seen[0].view().unseenTiles())
          .noneMatch(tile -> text.matches(".*\\b" + tile + "(?!\\d).*"));
    }
  }

  @Test
  void theServerRefusesAMoveOutOfTurnAndAStranger() throws IOException {
    int turn = seen[0].view().turn();
    people[1 - turn].play(seen[turn], seen[turn].view().legalMoves().get(0).toString());
    assertThatThrownBy(people[1 - turn]::next).hasMessageContaining("turn");
    assertThatThrownBy(() -> connect().join(null)).hasMessage("the table is full");
    assertThatThrownBy(() -> connect().join("guess")).hasMessage("no seat has this token");
  }

  @Test
  void theClockMovesOnceForASlowPlayer() throws IOException {
    int slow = seen[0].view().turn();
    Update late = seen[slow];
    Move botMove = Players.tracker().choose(late.view(), new Random());
    alarms.get(0).run();
    assertThat(people[slow].next().view().history().get(late.view().history().size()).move())
        .isEqualTo(botMove);

    // Joining again skips the updates in between.
    rejoin(slow);
    int step = seen[slow].step();
    people[slow].play(late, botMove.toString());
    assertThatThrownBy(people[slow]::next).hasMessageContaining("too late");
    alarms.get(0).run();
    rejoin(slow);
    assertThat(seen[slow].step()).isEqualTo(step);
  }

  @Test
  void aBotPlaysForADroppedPlayerUntilTheyComeBack() throws IOException {
    people[1].close();
    catchUp(0);
    assertThat(seen[0].bots()).contains(1);
    while (seen[0].view().history().stream().noneMatch(played -> played.seat() == 1)) {
      playHint(0);
    }

    rejoin(1);
    catchUp(0);
    assertThat(seen[1].view().seat()).isEqualTo(1);
    assertThat(seen[1].view().spectatorView()).isEqualTo(seen[0].view().spectatorView());
    assertThat(seen[0].bots()).doesNotContain(1);
    while (seen[0].view().turn() != 1) {
      playHint(0, 1);
    }
    playHint(0, 1);
  }

  @Test
  void aReplacedConnectionLosesTheSeat() throws IOException {
    Client old = people[0];
    rejoin(0);
    old.resign();
    assertThatThrownBy(old::next).hasMessage("this connection has no seat");
  }

  @Test
  void aResignationEndsTheMatchForEveryone() throws IOException {
    people[1].resign();
    catchUp(0, 1);
    MatchOutcome outcome = seen[0].view().matchOutcome().orElseThrow();
    assertThat(outcome.resignedSeat()).hasValue(1);
    assertThat(outcome.bestSides()).isNotEmpty().doesNotContain(seen[1].view().side());
    assertThat(seen[1].view().matchOutcome()).hasValue(outcome);
    people[0].resign();
    assertThatThrownBy(people[0]::next).hasMessage("the match is over");
  }

  private Client connect() throws IOException {
    Client client = new Client(port);
    opened.add(client);
    return client;
  }

  private void rejoin(int seat) throws IOException {
    people[seat] = connect();
    people[seat].join(tokens[seat]);
    catchUp(seat);
  }

  private void playHint(int... present) throws IOException {
    int turn = seen[0].view().turn();
    people[turn].play(seen[turn], seen[turn].hint(Duration.ofMillis(2)).move().toString());
    catchUp(present);
  }

  /** Reads until the server waits for a person, or the match is over. */
  private void catchUp(int... seats) throws IOException {
    for (int seat : seats) {
      Update update;
      do {
        update = people[seat].next();
      } while (update.view().matchOutcome().isEmpty()
          && (update.view().isOver() || update.bots().contains(update.view().turn())));
      seen[seat] = update;
    }
  }
}
