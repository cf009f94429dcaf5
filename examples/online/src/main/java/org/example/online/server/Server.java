package org.example.online.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.delayedExecutor;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import games.domino.core.Move;
import games.domino.core.Rules;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Connects a {@link Room} to sockets that carry one JSON object a line. */
public final class Server {
  private record Request(
      @Nullable String type, @Nullable String token, @Nullable String move, int step) {}

  private static final Gson GSON = new Gson();

  private Server() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 4) {
      System.err.println("usage: Server PORT RULES PEOPLE SECONDS_A_TURN");
      System.exit(2);
    }
    Executor clock = delayedExecutor((long) (1000 * Double.parseDouble(args[3])), MILLISECONDS);
    Room room = new Room(Rules.parse(args[1]), Integer.parseInt(args[2]), clock);
    try (var door =
        new ServerSocket(Integer.parseInt(args[0]), 0, InetAddress.getLoopbackAddress())) {
      System.out.println("listening on port " + door.getLocalPort());
      serve(door, room);
    }
  }

  /** Lets guests into a room until the door is closed. */
  public static void serve(ServerSocket door, Room room) throws IOException {
    while (true) {
      Socket socket = door.accept();
      new Thread(() -> talk(socket, room)).start();
    }
  }

  private static void talk(Socket socket, Room room) {
    ExecutorService outbox = Executors.newSingleThreadExecutor();
    try (socket) {
      socket.setTcpNoDelay(true);
      var in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      var out = new PrintWriter(socket.getOutputStream(), true, UTF_8);
      Room.Guest guest = message -> outbox.execute(() -> out.println(GSON.toJson(message)));
      try {
        for (String line = in.readLine(); line != null; line = in.readLine()) {
          obey(line, guest, room);
        }
      } finally {
        room.leave(guest);
      }
    } catch (IOException dropped) {
      System.err.println("a connection dropped: " + dropped.getMessage());
    } finally {
      outbox.shutdown();
    }
  }

  private static void obey(String line, Room.Guest guest, Room room) {
    try {
      Request request = GSON.fromJson(line, Request.class);
      switch (request == null ? "" : requireNonNullElse(request.type(), "")) {
        case "join" -> room.join(guest, request.token());
        case "move" ->
            room.play(guest, request.step(), Move.parse(requireNonNullElse(request.move(), "")));
        case "resign" -> room.resign(guest);
        default -> throw new IllegalArgumentException("the type must be join, move or resign");
      }
    } catch (JsonParseException | IllegalArgumentException | IllegalStateException refused) {
      // No refusal of the library's names a hidden tile.
      guest.send(Map.of("error", String.valueOf(refused.getMessage())));
    }
  }
}
