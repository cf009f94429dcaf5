package org.example.online.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import games.domino.core.PlayerView;
import games.domino.core.player.Analysis;
import games.domino.core.player.MoveEstimate;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** One seat's connection to the server. */
public final class Client implements Closeable {
  /** The game at one step, as this seat may know it, and the seats that bots are playing. */
  public record Update(int step, List<Integer> bots, PlayerView view) {
    /** The best move on this seat's turn, worked out here without asking the server. */
    public MoveEstimate hint(Duration patience) {
      long deadline = System.nanoTime() + patience.toNanos();
      List<MoveEstimate> moves =
          Analysis.of(view, new Random(), 1500, () -> System.nanoTime() - deadline > 0);
      return moves.get(0);
    }
  }

  /** The server said no. The connection goes on. */
  public static final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
      super(reason);
    }
  }

  private record Joining(String type, @Nullable String token) {}

  private record Sent(
      int step, List<Integer> bots, Map<String, String> deal, Map<String, Object> view) {}

  private static final Gson GSON = new Gson();

  private final DealCheck deals = new DealCheck();
  private final Socket socket;
  private final BufferedReader in;
  private final PrintWriter out;

  public Client(int port) throws IOException {
    socket = new Socket(InetAddress.getLoopbackAddress(), port);
    in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    out = new PrintWriter(socket.getOutputStream(), true, UTF_8);
  }

  /** Takes a free seat, or with a token its own again, and returns the seat's secret token. */
  public String join(@Nullable String token) throws IOException {
    out.println(GSON.toJson(new Joining("join", token)));
    return receive().get("token").getAsString();
  }

  /** Waits for the next update, and checks it against the deal that was promised. */
  public Update next() throws IOException {
    Sent sent = GSON.fromJson(receive(), Sent.class);
    PlayerView view = PlayerView.fromMap(sent.view());
    deals.check(sent.deal(), view);
    return new Update(sent.step(), sent.bots(), view);
  }

  public void play(Update answered, String move) {
    out.println(GSON.toJson(Map.of("type", "move", "step", answered.step(), "move", move)));
  }

  public void resign() {
    out.println(GSON.toJson(Map.of("type", "resign")));
  }

  private JsonObject receive() throws IOException {
    JsonObject message = GSON.fromJson(in.readLine(), JsonObject.class);
    if (message == null) {
      throw new EOFException("the server has gone");
    }
    if (message.has("error")) {
      throw new Refusal(message.get("error").getAsString());
    }
    return message;
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
