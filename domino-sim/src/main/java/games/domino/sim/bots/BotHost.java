package games.domino.sim.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import games.domino.core.Move;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.sim.bots.HostLines.Note;
import games.domino.sim.bots.HostLines.Parcel;
import games.domino.sim.bots.HostLines.Request;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The program in which an isolated Java bot plays one seat. It speaks {@link HostLines}. */
final class BotHost {
  /** Made beforehand, since there will be no memory to make it with. */
  private static final byte[] LAST_WORDS = (HostLines.OUT_OF_MEMORY + "\n").getBytes(UTF_8);

  private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
  private final OutputStream out = new FileOutputStream(FileDescriptor.out);
  private @Nullable Player player;
  private boolean traceShown;

  private BotHost() {}

  public static void main(String[] args) throws IOException {
    BotHost host = new BotHost();
    PrintStream printed = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.setIn(InputStream.nullInputStream());
    System.setOut(printed);
    System.setErr(printed);
    try {
      host.serve();
    } catch (OutOfMemoryError full) {
      host.out.write(LAST_WORDS);
    }
    // The bot's own threads must not keep the process alive.
    System.exit(0);
  }

  private void serve() throws IOException {
    if (in.readLine() == null) {
      return;
    }
    send(HostLines.READY);
    String packed = in.readLine();
    if (packed == null) {
      return;
    }
    Parcel parcel = Parcel.parse(packed);
    BotCode code = new BotCode(parcel.parts());
    Supplier<Player> players;
    try {
      players = parcel.maker().load(code.original());
    } catch (IllegalArgumentException broken) {
      send(HostLines.forfeit(String.valueOf(broken.getMessage())));
      return;
    }
    send(HostLines.READY);
    play(players, code);
  }

  private void play(Supplier<Player> players, BotCode code) throws IOException {
    RandomGenerator random = null;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      Request request = Request.parse(line);
      if (request.newGame()) {
        player = null;
        random = Seeds.generator(request.seed());
      }
      send(HostLines.READY);
      if (in.readLine() == null) {
        return;
      }
      String answer = answer(players, request, requireNonNull(random));
      String clash = code.takeClash();
      if (clash != null) {
        send(new Note("clash", clash).toLine());
      }
      send(answer);
    }
  }

  private String answer(Supplier<Player> players, Request request, RandomGenerator random)
      throws IOException {
    try {
      if (player == null) {
        player = players.get();
      }
      Move move = player.choose(request.view(), random);
      return move == null ? HostLines.forfeit("returned null") : move.toString();
    } catch (Throwable thrown) {
      Faults.throwIfOutOfMemory(thrown);
      if (!traceShown) {
        traceShown = true;
        send(new Note("trace", Faults.threwIn(request.game(), thrown)).toLine());
      }
      return HostLines.forfeit("threw " + Faults.note(thrown));
    } finally {
      Thread.interrupted();
    }
  }

  private void send(String line) throws IOException {
    out.write((line + "\n").getBytes(UTF_8));
  }
}
